//! A level's text, line by line, with its two grids at hand. A copy shares all that is unchanged.

use std::collections::BTreeMap;
use std::sync::Arc;

use encoding_rs::Encoding;

use super::encoding;
use super::words::Properties;
use crate::level::{self, Role};
use crate::math::CellPosition;
use crate::system::decode_text;

/// It stays with a line, whatever is put above that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineId(u32);

#[derive(Clone, Copy, PartialEq)]
pub enum Grid {
    Map,
    Zones,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub id: LineId,
    pub role: Role,
    pub indent: String,
    /// A row's is in its grid.
    pub text: String,
    /// Spaces, and the line's ending.
    pub tail: String,
    /// By the editor, which removes it again when nothing uses it.
    pub is_made: bool,
}

/// What a character of the map stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Meaning {
    pub kind: String,
    pub properties: Properties,
    /// A wall of the theme, or a slash: no `cell` line can say the same.
    pub built_in: Option<char>,
}

#[derive(Clone, Debug)]
pub struct Document {
    encoding: &'static Encoding,
    byte_order_mark: String,
    pub(super) lines: Vec<Arc<Line>>,
    lines_so_far: u32,
    pub(super) grids: [Vec<Arc<Vec<char>>>; 2],
    /// These two are read from the header. A zone's properties include those that it inherits.
    pub(super) legend: Arc<BTreeMap<char, Meaning>>,
    pub(super) zones: Arc<BTreeMap<char, Properties>>,
    /// How far the map has grown to the west and the north.
    pub growth: [i32; 2],
}

impl Grid {
    pub const BOTH: [Self; 2] = [Self::Map, Self::Zones];

    pub fn blank(self) -> char {
        ['1', '.'][self as usize]
    }

    pub fn role(self) -> Role {
        [Role::MapRow, Role::ZonesRow][self as usize]
    }

    fn of(role: Role) -> Option<Self> {
        Self::BOTH.into_iter().find(|grid| grid.role() == role)
    }
}

impl PartialEq for Document {
    fn eq(&self, other: &Self) -> bool {
        (&self.grids, &self.lines) == (&other.grids, &other.lines)
    }
}

impl Document {
    /// Any bytes will do: mistakes are the parser's to find.
    pub fn read(bytes: &[u8]) -> Self {
        let (whole, encoding) = encoding::decode(bytes);
        let mut rest = whole.trim_start_matches('\u{feff}');
        let mut document = Self {
            encoding,
            byte_order_mark: whole[..whole.len() - rest.len()].to_owned(),
            lines: Vec::new(),
            lines_so_far: 0,
            grids: Default::default(),
            legend: Arc::default(),
            zones: Arc::default(),
            growth: [0; 2],
        };
        for role in level::roles(&whole) {
            let end = rest.find(['\r', '\n']).map_or(rest.len(), |end| {
                end + if rest[end..].starts_with("\r\n") { 2 } else { 1 }
            });
            let line;
            (line, rest) = rest.split_at(end);
            let (head, tail) = line.split_at(line.trim_end().len());
            let (indent, mut text) = head.split_at(head.len() - head.trim_start().len());
            if let Some(grid) = Grid::of(role) {
                document.grids[grid as usize]
                    .push(Arc::new(std::mem::take(&mut text).chars().collect()));
            }
            let (id, [indent, text, tail]) =
                (document.new_id(), [indent, text, tail].map(String::from));
            document.lines.push(Arc::new(Line { id, role, indent, text, tail, is_made: false }));
        }
        document.read_header();
        document
    }

    pub fn bytes(&self) -> Vec<u8> {
        let mut text = self.byte_order_mark.clone();
        text.reserve(self.grids.iter().flatten().map(|row| row.len() + 2).sum());
        let mut rows = self.grids.each_ref().map(|grid| grid.iter());
        for line in &self.lines {
            text += &line.indent;
            match Grid::of(line.role).and_then(|grid| rows[grid as usize].next()) {
                Some(row) => text.extend(row.iter()),
                None => text += &line.text,
            }
            text += &line.tail;
        }
        encoding::encode(text, self.encoding)
    }

    /// As the game would read the saved file.
    pub fn text(&self) -> String {
        decode_text(&self.bytes()).into_owned()
    }

    /// `number` counts from 1, as in a problem.
    pub fn line(&self, number: usize) -> Option<String> {
        let line = self.lines.get(number.checked_sub(1)?)?;
        let row =
            self.row_at(number).map(|(grid, y)| self.grids[grid as usize][y].iter().collect());
        Some(row.unwrap_or_else(|| line.text.clone()))
    }

    /// For mending a mistake. The line may become another kind, so all is read anew.
    pub fn retype_line(&mut self, number: usize, text: &str) {
        if self.line(number).is_none() {
            return;
        }
        match self.row_at(number) {
            Some((grid, y)) => self.grids[grid as usize][y] = Arc::new(text.chars().collect()),
            None => Arc::make_mut(&mut self.lines[number - 1]).text = text.into(),
        }
        *self = Self { growth: self.growth, ..Self::read(&self.bytes()) };
    }

    pub(super) fn row_at(&self, number: usize) -> Option<(Grid, usize)> {
        let (line, before) = self.lines.get(..number)?.split_last()?;
        Some((Grid::of(line.role)?, before.iter().filter(|it| it.role == line.role).count()))
    }

    fn new_id(&mut self) -> LineId {
        self.lines_so_far += 1;
        LineId(self.lines_so_far)
    }

    /// It ends as the file's first line does, and a file that had no last ending still has none.
    pub(super) fn insert(&mut self, index: usize, role: Role, text: String) -> LineId {
        let first = self.lines.first().map_or("", |line| &line.tail);
        let ending = ["\r\n", "\r"].into_iter().find(|it| first.ends_with(it)).unwrap_or("\n");
        let mut tail = ending.to_owned();
        if let Some(last) =
            self.lines[..index].last_mut().filter(|it| !it.tail.ends_with(['\r', '\n']))
        {
            Arc::make_mut(last).tail += &std::mem::take(&mut tail);
        }
        let beside =
            self.lines[index.saturating_sub(1)..].iter().take(2).find(|it| it.role == role);
        let (indent, id) = (beside.map(|it| it.indent.clone()).unwrap_or_default(), self.new_id());
        self.lines.insert(index, Arc::new(Line { id, role, indent, text, tail, is_made: true }));
        id
    }

    pub fn size(&self) -> [i32; 2] {
        let map = &self.grids[Grid::Map as usize];
        [map.iter().map(|row| row.len()).max().unwrap_or(0), map.len()].map(|side| side as i32)
    }

    pub(super) fn character(&self, grid: Grid, cell: CellPosition) -> char {
        let row = self.grids[grid as usize].get(cell.y as usize);
        row.and_then(|row| row.get(cell.x as usize)).copied().unwrap_or(grid.blank())
    }

    /// The cell must be on the map. The zones grid is made when it is first needed.
    pub(super) fn put(&mut self, grid: Grid, cell: CellPosition, character: char) {
        if self.character(grid, cell) == character || cell.x < 0 || cell.y < 0 {
            return;
        }
        if self.grids[grid as usize].len() <= cell.y as usize {
            let [width, height] = self.size();
            let missing = height.max(cell.y + 1) - self.grids[grid as usize].len() as i32;
            self.add_rows(grid, [0, missing], width);
        }
        let row = Arc::make_mut(&mut self.grids[grid as usize][cell.y as usize]);
        row.resize(row.len().max(cell.x as usize + 1), grid.blank());
        row[cell.x as usize] = character;
    }

    /// Blank ones: so many above the grid's rows, and so many below.
    pub(super) fn add_rows(&mut self, grid: Grid, [above, below]: [i32; 2], width: i32) {
        let after = |lines: &[Arc<Line>], roles: &[Role]| {
            lines.iter().rposition(|line| roles.contains(&line.role)).map(|last| last + 1)
        };
        let heading = self.lines.iter().position(|line| line.role == Role::ZonesHeading);
        if grid == Grid::Zones && heading.is_none() {
            let end = after(&self.lines, &[Role::MapRow]).unwrap_or(self.lines.len());
            self.insert(end, Role::ZonesHeading, "zones".into());
        }
        let end = match grid {
            Grid::Map => after(&self.lines, &[Role::MapRow]).or(heading),
            Grid::Zones => after(&self.lines, &[Role::ZonesHeading, Role::ZonesRow]),
        };
        let end = end.unwrap_or(self.lines.len());
        let start = self.lines.iter().position(|line| line.role == grid.role()).unwrap_or(end);
        for (index, count) in [(end, below), (start, above)] {
            (0..count).for_each(|_| _ = self.insert(index, grid.role(), String::new()));
        }
        let blank = |count| {
            Vec::from_iter((0..count).map(|_| Arc::new(vec![grid.blank(); width as usize])))
        };
        let rows = &mut self.grids[grid as usize];
        *rows = [blank(above), std::mem::take(rows), blank(below)].concat();
    }

    /// Row by row.
    pub(super) fn cells_with(
        &self,
        grid: Grid,
        is_wanted: impl Fn(char) -> bool + Copy,
    ) -> impl Iterator<Item = CellPosition> {
        (0..).zip(&self.grids[grid as usize]).flat_map(move |(y, row)| {
            let wanted = (0..).zip(row.iter()).filter(move |(_, it)| is_wanted(**it));
            wanted.map(move |(x, _)| CellPosition::new(x, y))
        })
    }
}
