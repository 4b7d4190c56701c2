// Reloads a page of `studylog serve` once the book has been built again.

(() => {
  const { address = "", build } = document.currentScript?.dataset ?? {};
  setInterval(async () => {
    // The command may have been stopped, and may be started again.
    const response = await fetch(address).catch(() => undefined);
    if (response?.ok && (await response.text()) !== build) location.reload();
  }, 500);
})();
