//! Stable sorting for the page. The standard sort is compiled anew for each type and order, at 1.4 KB gzipped
//! each time. These sort the items' places instead, so the page holds it once.

use std::cmp::Ordering;

pub fn by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let order = order_of(items.len(), &|one, other| compare(&items[one], &items[other]));
    arrange(order, &mut |one, other| items.swap(one, other));
}

/// Each key is worked out once.
pub fn by_key<T, Key: Ord>(items: &mut [T], key: impl Fn(&T) -> Key) {
    let keys = Vec::from_iter(items.iter().map(key));
    let order = order_of(keys.len(), &|one, other| keys[one].cmp(&keys[other]));
    arrange(order, &mut |one, other| items.swap(one, other));
}

/// For each place, where its item comes from.
#[inline(never)]
fn order_of(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order = Vec::from_iter(0..count);
    order.sort_unstable_by(|&one, &other| compare(one, other).then(one.cmp(&other)));
    order
}

/// Follows each cycle of the order, and marks its places as settled on the way.
fn arrange(mut order: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..order.len() {
        let mut place = start;
        while order[place] != start {
            let source = std::mem::replace(&mut order[place], place);
            swap(place, source);
            place = source;
        }
        order[place] = place;
    }
}

#[cfg(test)]
mod tests {
    use crate::random;

    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        let mut rng = random::seeded(1);
        for count in 0..40 {
            let mut items = Vec::from_iter((0..count).map(|place| (random::below(&mut rng, 8), place)));
            let (mut expected, mut compared) = (items.clone(), items.clone());
            expected.sort_by_key(|item| item.0);
            super::by_key(&mut items, |item| item.0);
            super::by(&mut compared, |one, other| one.0.cmp(&other.0));
            assert_eq!([items, compared], [expected.clone(), expected]);
        }
    }
}
