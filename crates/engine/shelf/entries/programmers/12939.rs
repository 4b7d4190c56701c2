//! One pass that keeps the least and the greatest so far. The words are compared as numbers, since
//! as texts "10" would come before "9".
//!
//! O(n), for n characters.

pub fn solution(s: String) -> String {
    let mut least = i32::MAX;
    let mut greatest = i32::MIN;
    for word in s.split(' ') {
        let number: i32 = word.parse().expect("each word is a number");
        least = least.min(number);
        greatest = greatest.max(number);
    }
    format!("{least} {greatest}")
}
