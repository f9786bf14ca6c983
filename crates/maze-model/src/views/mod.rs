//! The forms of a grid that searches read. Each is a few operations for 64 cells to build.

mod corners;
mod lazy;
mod texture;
mod tiles;
mod tree;

use std::sync::OnceLock;

use corners::CornerPlanes;
pub use corners::Corners;
use lazy::Lazy;
pub use texture::Texture;
use tiles::TilePlane;
pub use tiles::Tiles;
pub use tree::Tree;
use tree::TreeView;

use crate::heading::Axis;
use crate::plane::{Bits, Plane};
use crate::{Cell, Error, Grid};

#[derive(Default)]
pub(crate) struct Views {
    texture: OnceLock<Texture>,
    tiles: Lazy<TilePlane>,
    columns: Lazy<Plane>,
    corners: [Lazy<CornerPlanes>; 2],
    tree: TreeView,
}

impl Views {
    /// Marks every view as wholly out of date, and keeps its storage.
    #[inline]
    pub fn forget(&mut self) {
        self.texture.take();
        self.tree.forget();
        self.tiles.forget();
        self.columns.forget();
        self.corners.iter_mut().for_each(Lazy::forget);
    }
}

#[doc(hidden)]
impl Grid {
    /// Counts that tell what kind of map this is.
    #[inline]
    pub fn texture(&self) -> Texture {
        *self.views.texture.get_or_init(|| Texture::of(self))
    }

    /// The open cells, 8×8 to a word.
    #[inline]
    pub fn tiles(&self) -> Result<Tiles<'_>, Error> {
        let view = &self.views.tiles;
        Ok(view.get(|tiles| tiles.build(self), |tiles, cell| tiles.patch(self, cell))?.tiles())
    }

    /// The open cells, in lines along `axis`.
    #[inline]
    pub fn lines(&self, axis: Axis) -> Result<Bits<'_>, Error> {
        if axis == Axis::Across {
            return Ok(self.bits());
        }
        let columns = self.views.columns.get(
            |plane| plane.transpose_from(self.level, self.bits(), self.rows, self.cols),
            |plane, cell| plane.set(cell.col, cell.row, self.is_open(cell)),
        )?;
        Ok(columns.bits())
    }

    /// The lines along `axis`, if they cost nothing to get.
    #[inline]
    pub fn ready_lines(&self, axis: Axis) -> Option<Bits<'_>> {
        match axis {
            Axis::Across => Some(self.bits()),
            Axis::Down => self.views.columns.ready().map(Plane::bits),
        }
    }

    /// Where lines along `axis` pass the corner of a wall.
    #[inline]
    pub fn corners(&self, axis: Axis) -> Result<Corners<'_>, Error> {
        let open = self.lines(axis)?;
        let (lines, length) = axis.split(Cell::new(self.rows, self.cols));
        let planes = self.views.corners[axis as usize].get(
            |planes| planes.build(self.level, open, lines, length),
            |planes, cell| planes.patch(open, lines, axis.split(cell).0),
        )?;
        Ok(planes.corners(open))
    }

    /// The grid as a tree, if it is a perfect maze and enough queries have come to pay for that.
    #[inline]
    pub fn tree(&self) -> Result<Option<Tree<'_>>, Error> {
        self.views.tree.get(self)
    }

    /// Tells the views that `cell` has just flipped.
    #[inline]
    pub(crate) fn note_change(&mut self, cell: Cell) {
        if let Some(texture) = self.views.texture.take() {
            self.views.texture = texture.after_flip(self, cell).into();
        }
        self.views.tree.forget();
        // A patch costs about as much as building eight lines.
        let most = 8 + self.rows.min(self.cols) as usize / 8;
        self.views.tiles.note_change(cell, most);
        self.views.columns.note_change(cell, most);
        self.views.corners.iter_mut().for_each(|corners| corners.note_change(cell, most));
    }
}
