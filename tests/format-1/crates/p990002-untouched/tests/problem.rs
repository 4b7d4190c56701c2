use p990002_untouched::entry;
use studylog_testkit::standard_tests;

standard_tests!(entry);
