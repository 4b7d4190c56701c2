//! An input on a smaller scale is legal, and says what has become smaller.

use pretty_assertions::assert_eq;

use crate::common::parse;

#[test]
fn all_the_sizes_fall_together() {
    let ranges = "n : 1..9, m : 1..9\na : list n of 1..9\nrepeat m:\n  i : 1..n, j : i..n";
    let tree = "n : 2..9\nrepeat n-1:\n  u v : 1..n\nwhere tree(u, v)";
    let tests = "t : 1..9\nrepeat t:\n  n : 1..9\n  a : list n of 1..9";
    let amounts = "n : 1..9\nh : list n of 1..10^9";
    for (source, input, half, sizes) in [
        (ranges, "4 2\n5 6 7 8\n1 4\n3 3\n", "2 1\n5 6\n1 2\n", "n = 2, m = 1"),
        (tree, "4\n1 2\n2 3\n3 4\n", "2\n1 2\n", "n = 2"),
        (tests, "2\n2\n8 9\n4\n1 2 3 4\n", "2\n1\n8\n2\n1 2\n", "n = 2"),
        ("s : text 1..9 of \"a-z\"", "abcd\n", "ab\n", "len(s) = 2"),
        ("n : 1..90", "45\n", "23\n", "n = 23"),
        (amounts, "2\n50000 8\n", "2\n25000 4\n", "max(h) = 25000"),
        ("a b c : 2..10^9", "80 600 2\n", "40 300 2\n", "a = 40, b = 300"),
    ] {
        let scaled = parse(source).scaled(input, 0.5).unwrap();
        let named =
            Vec::from_iter(scaled.sizes.iter().map(|(name, size)| format!("{name} = {size}")));
        assert_eq!((scaled.input.as_str(), named.join(", ").as_str()), (half, sizes));
    }
}

#[test]
fn the_least_input_has_no_smaller_scale() {
    assert_eq!(parse("n : 2..9\na : list n of 1..9").scaled("2\n5 6\n", 0.5), None);
    assert_eq!(parse("n : 3..9").scaled("3\n", 0.5), None);
}
