//! A fixed set of items, made once and reused.

/// A claim on one item of a [`Pool`]. It stops working when the item is released.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Handle {
    index: u16,
    generation: u32,
}

impl Handle {
    /// Returns the item's position in the array that the pool was made from.
    #[must_use]
    pub const fn index(&self) -> usize {
        self.index as usize
    }
}

/// Up to 65,535 items, each either free or in play. Taking and releasing are constant-time.
///
/// An item keeps its state when it is released, so set what you need after taking it.
///
/// ```
/// use sheet_runtime::Pool;
///
/// let mut pool = Pool::new(["apple", "pear"]);
/// let first = pool.take_random(7).unwrap();
/// assert_eq!(pool.get(&first), Some(&"pear"));
/// assert!(pool.take_random(7).is_some());
/// assert_eq!(pool.take_random(7), None);
///
/// assert!(pool.release(first));
/// assert!(!pool.release(first));
/// assert_eq!(pool.len(), 1);
/// ```
#[derive(Clone, Debug)]
pub struct Pool<T, const N: usize> {
    items: [T; N],
    /// For each item, a count of its takings and releases, which is odd while it is in play.
    generations: [u32; N],
    /// The free items are the first `free` of these.
    free_list: [u16; N],
    /// For each free item, where it is in `free_list`.
    places: [u16; N],
    free: usize,
}

impl<T, const N: usize> Pool<T, N> {
    /// Makes a pool in which every item is free.
    #[must_use]
    pub const fn new(items: [T; N]) -> Self {
        const { assert!(N <= u16::MAX as usize, "a pool holds at most 65,535 items") };
        let mut order = [0; N];
        let mut rest: &mut [u16] = &mut order;
        let mut index = 0;
        while let [slot, tail @ ..] = rest {
            *slot = index;
            rest = tail;
            index += 1;
        }
        Self { items, generations: [0; N], free_list: order, places: order, free: N }
    }

    /// Returns the number of items in play.
    #[must_use]
    pub const fn len(&self) -> usize {
        N - self.free
    }

    /// Tells whether no item is in play.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.free == N
    }

    /// Returns the number of free items.
    #[must_use]
    pub const fn available(&self) -> usize {
        self.free
    }

    /// Takes one of the free items, or returns `None` when all are in play.
    ///
    /// The choice is `random` modulo their number, so it is as even as `random` is.
    pub fn take_random(&mut self, random: u32) -> Option<Handle> {
        let place = random.checked_rem(self.free as u32)?;
        self.take((*self.free_list.get(place as usize)?).into())
    }

    /// Takes the item at `index` of the array that the pool was made from, if it is free.
    pub fn take(&mut self, index: usize) -> Option<Handle> {
        let generation = self.generations.get_mut(index)?;
        if is_in_play(*generation) {
            return None;
        }
        let place = *self.places.get(index)?;
        let last_free = *self.free_list.get(self.free.checked_sub(1)?)?;
        *generation += 1;
        let handle = Handle { index: index as u16, generation: *generation };
        self.free -= 1;
        // The last of the free items fills the gap.
        self.put_in_free_list(last_free, place);
        Some(handle)
    }

    /// Frees an item. Returns `false`, and does nothing, if this handle has been released before.
    pub fn release(&mut self, handle: Handle) -> bool {
        let Some(generation) = self.generations.get_mut(handle.index()) else { return false };
        if *generation != handle.generation {
            return false;
        }
        *generation = generation.wrapping_add(1);
        self.put_in_free_list(handle.index, self.free as u16);
        self.free += 1;
        true
    }

    /// Frees every item in play for which `keep` returns `false`.
    pub fn retain(&mut self, mut keep: impl FnMut(&mut T) -> bool) {
        for index in 0..N {
            if let (Some(item), Some(&generation)) =
                (self.items.get_mut(index), self.generations.get(index))
                && is_in_play(generation)
                && !keep(item)
            {
                self.release(Handle { index: index as u16, generation });
            }
        }
    }

    /// Returns a handle's item, unless it has been released.
    #[must_use]
    pub fn get(&self, handle: &Handle) -> Option<&T> {
        self.items.get(handle.index()).filter(|_| self.is_current(handle))
    }

    /// Returns a handle's item to change, unless it has been released.
    #[must_use]
    pub fn get_mut(&mut self, handle: &Handle) -> Option<&mut T> {
        let is_current = self.is_current(handle);
        self.items.get_mut(handle.index()).filter(|_| is_current)
    }

    /// Iterates over the items in play, always in the array's order. Reversed, it is the order in
    /// which to erase actors.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Handle, &T)> {
        in_play(&self.generations, self.items.iter())
    }

    /// Like [`iter`](Self::iter), with the items to change.
    pub fn iter_mut(&mut self) -> impl DoubleEndedIterator<Item = (Handle, &mut T)> {
        in_play(&self.generations, self.items.iter_mut())
    }

    /// Returns every item, free or not.
    #[must_use]
    pub const fn items(&self) -> &[T; N] {
        &self.items
    }

    /// Returns every item to change, free or not.
    #[must_use]
    pub const fn items_mut(&mut self) -> &mut [T; N] {
        &mut self.items
    }

    fn is_current(&self, handle: &Handle) -> bool {
        self.generations.get(handle.index()) == Some(&handle.generation)
    }

    fn put_in_free_list(&mut self, item: u16, place: u16) {
        if let (Some(listed), Some(placed)) =
            (self.free_list.get_mut(usize::from(place)), self.places.get_mut(usize::from(item)))
        {
            *listed = item;
            *placed = place;
        }
    }
}

fn is_in_play(generation: u32) -> bool {
    generation % 2 == 1
}

fn in_play<T>(
    generations: &[u32],
    items: impl DoubleEndedIterator<Item = T> + ExactSizeIterator,
) -> impl DoubleEndedIterator<Item = (Handle, T)> {
    generations.iter().zip(items).enumerate().filter_map(|(index, (&generation, item))| {
        is_in_play(generation).then_some((Handle { index: index as u16, generation }, item))
    })
}
