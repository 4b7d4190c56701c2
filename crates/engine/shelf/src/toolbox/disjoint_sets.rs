//! Union-find, with union by size and path halving. A call takes nearly constant time.

pub struct DisjointSets {
    parent: Vec<usize>,
    size: Vec<usize>,
}

impl DisjointSets {
    /// Each of `0..count` starts in a set of its own.
    pub fn new(count: usize) -> DisjointSets {
        DisjointSets { parent: (0..count).collect(), size: vec![1; count] }
    }

    /// The member that stands for the whole set.
    pub fn find(&mut self, mut member: usize) -> usize {
        while self.parent[member] != member {
            self.parent[member] = self.parent[self.parent[member]];
            member = self.parent[member];
        }
        member
    }

    /// Returns whether the two were in different sets.
    pub fn union(&mut self, one: usize, other: usize) -> bool {
        let mut large = self.find(one);
        let mut small = self.find(other);
        if large == small {
            return false;
        }
        if self.size[large] < self.size[small] {
            std::mem::swap(&mut large, &mut small);
        }
        self.parent[small] = large;
        self.size[large] += self.size[small];
        true
    }
}
