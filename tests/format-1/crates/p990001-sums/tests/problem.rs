use p990001_sums::entry;
use studylog_testkit::standard_tests;

standard_tests!(entry);
