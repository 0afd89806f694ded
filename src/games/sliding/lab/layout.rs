//! Where the nodes of a search tree go: leaves side by side, each parent above the middle of its own.

use super::Drawn;

/// Each node's distance from the left edge, in halves of a node's width.
pub fn columns(tree: &[Drawn]) -> Vec<usize> {
    let mut leaves = vec![0; tree.len()];
    for (index, node) in tree.iter().enumerate().rev() {
        leaves[index] = leaves[index].max(1);
        if let Some(parent) = node.parent {
            leaves[parent] += leaves[index];
        }
    }
    // For each node, and last for the roots: where its next child begins.
    let mut free = vec![0; tree.len() + 1];
    let place = |(index, node): (usize, &Drawn)| {
        let siblings = node.parent.unwrap_or(tree.len());
        free[index] = free[siblings];
        free[siblings] += leaves[index];
        2 * free[index] + leaves[index]
    };
    tree.iter().enumerate().map(place).collect()
}
