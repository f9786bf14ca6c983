//! Changes to the grid, which are made to its twin too.

use arbitrary::Arbitrary;
use maze::status::{MAZE_OK, maze_status};
use maze::{copies::*, costs::*, grid::*, thin::*};
use maze_algos::generate::{Generator, Kind};
use maze_algos::{Error, Grid};

use super::handles::{collect, make};
use super::settings::{Way, constant};
use super::{Place, Places, Session};

#[derive(Arbitrary, Debug)]
pub enum Edit {
    Load {
        shape: Shape,
        padding: u8,
        costs: Option<[u16; 3]>,
    },
    FromLattice,
    Wall(Place, bool),
    Walls(Places, bool),
    SideWall(Place, Way, bool),
    Cost(Place, u16),
    ForUnit(u8),
    /// In quarters of a cell.
    ForRadius(i8),
    SaveAndRestore,
}

#[derive(Arbitrary, Debug)]
pub struct Shape {
    kind: u8,
    size: Place,
    seed: u8,
}

impl Shape {
    fn grid(&self) -> Grid {
        let random = Kind::Random { percent: self.kind % 45 };
        let kind = Kind::ALL.get(usize::from(self.kind % 32)).copied().unwrap_or(random);
        let rows = u32::from(self.size.row % 40) + 1;
        let cols = u32::from(self.size.col % 80) + 1;
        Generator::new(self.seed.into()).grid(kind, rows, cols).unwrap().grid
    }
}

impl Session {
    pub(super) fn edit(&mut self, edit: Edit) {
        let (status, result) = match edit {
            Edit::Load { shape, padding, costs } => self.load(&shape.grid(), padding, costs),
            Edit::FromLattice => {
                let made = make(|out| maze_grid_new_from_lattice(Some(&self.grid), out));
                let status = made.map(|grid| self.grid = grid).err().unwrap_or(MAZE_OK);
                (status, Grid::from_lattice(&self.twin).map(|twin| self.twin = twin))
            }
            Edit::Wall(place, wall) => {
                let cell = self.cell(place);
                let status = maze_grid_set_wall(Some(&mut self.grid), cell.into(), wall.into());
                (status, self.twin.set_wall(cell, wall))
            }
            Edit::Walls(places, wall) => {
                let cells = self.cells(places);
                let grid = Some(&mut *self.grid);
                let status = unsafe {
                    maze_grid_set_walls(grid, cells.as_ptr().cast(), cells.len(), wall.into())
                };
                (status, self.twin.set_walls(&cells, wall))
            }
            Edit::SideWall(place, way, wall) => {
                let cell = self.cell(place);
                let side = constant(Some(way.heading()));
                let status =
                    maze_grid_set_side_wall(Some(&mut self.grid), cell.into(), side, wall.into());
                (status, self.twin.set_side_wall(cell, way.heading(), wall))
            }
            Edit::Cost(place, cost) => {
                let cell = self.cell(place);
                let status = maze_grid_set_cost(Some(&mut self.grid), cell.into(), cost.into());
                (status, self.twin.set_cost(cell, cost))
            }
            Edit::ForUnit(size) => {
                let (grid, map, size) =
                    (&raw mut *self.grid, self.twin.clone(), u32::from(size % 8));
                (
                    unsafe { maze_grid_for_unit(grid, size, grid) },
                    self.twin.load_for_unit(&map, size),
                )
            }
            Edit::ForRadius(quarters) => {
                let (grid, map) = (&raw mut *self.grid, self.twin.clone());
                let radius = f64::from(quarters % 16) / 4.0;
                let status = unsafe { maze_grid_for_radius(grid, radius, grid) };
                (status, self.twin.load_for_radius(&map, radius))
            }
            Edit::SaveAndRestore => (self.save_and_restore(), Ok(())),
        };
        assert_eq!(status == MAZE_OK, result.is_ok());
    }

    /// Restores the grid's cells over a copy of it.
    fn save_and_restore(&mut self) -> maze_status {
        let grid = Some(&*self.grid);
        let walls =
            collect(|out, room, needed| unsafe { maze_grid_get_walls(grid, out, room, needed) });
        let costs =
            collect(|out, room, needed| unsafe { maze_grid_get_costs(grid, out, room, needed) });
        let (walls, costs) = (walls.unwrap(), costs.unwrap());
        let mut copy = make(|out| maze_grid_new(1, 1, out)).unwrap();
        assert_eq!(unsafe { maze_grid_copy(&*self.grid, &mut *copy) }, MAZE_OK);
        self.grid = copy;
        unsafe {
            maze_grid_set_cells(Some(&mut self.grid), walls.as_ptr(), costs.as_ptr(), walls.len())
        }
    }

    /// Loads the walls of `shape` from padded rows. Its open cells take each of `costs` in turn.
    fn load(
        &mut self,
        shape: &Grid,
        padding: u8,
        costs: Option<[u16; 3]>,
    ) -> (maze_status, Result<(), Error>) {
        let text = shape.to_string().trim_end().replace('\n', &" ".repeat(padding.into()));
        let encode = |(byte, kind)| if byte == b'.' { kind } else { byte };
        let bytes: Box<[u8]> =
            text.bytes().zip([0, 1, 1, 2, 0].into_iter().cycle()).map(encode).collect();
        let (rows, cols) = (shape.rows(), shape.cols());
        let stride = cols as usize + usize::from(padding);
        let grid = Some(&mut *self.grid);
        let first = bytes.as_ptr().cast();
        let Some(costs) = costs else {
            let status = unsafe { maze_grid_load(grid, first, rows, cols, stride, b'#' as _) };
            self.twin = shape.clone();
            return (status, Ok(()));
        };
        let mut table = [0; 256];
        for (entry, cost) in table.iter_mut().zip(costs) {
            // Costs of every magnitude are as likely as each other.
            *entry = cost >> (cost % 16);
        }
        let status =
            unsafe { maze_grid_load_costs(grid, first, rows, cols, stride, table.as_ptr()) };
        (status, self.twin.load_costs(&bytes, rows, cols, stride, &table))
    }
}
