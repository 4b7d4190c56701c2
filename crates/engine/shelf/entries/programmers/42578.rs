//! The rule of product. Of each kind of clothing, one item is worn or none, whatever is chosen of
//! the other kinds. So the numbers of choices multiply. Only wearing nothing at all does not count.
//!
//! O(n), for n items.

use std::collections::HashMap;

pub fn solution(clothes: Vec<Vec<String>>) -> u32 {
    let mut count_of: HashMap<&str, u32> = HashMap::new();
    for item in &clothes {
        let kind = &item[1];
        *count_of.entry(kind).or_default() += 1;
    }
    let mut outfits = 1;
    for count in count_of.into_values() {
        outfits *= count + 1;
    }
    outfits - 1
}
