//! Rows of numbers in few bytes. Nothing is rounded.
//!
//! People write numbers with few decimals, and those of one column are alike. So each column is turned into whole
//! numbers of the smallest unit that it uses, and those take only the bits that tell them from the least.

use serde::{Deserialize, Serialize};

/// The most decimals of a column. One that needs more is stored as the bits of its floats.
const MOST_DECIMALS: u8 = 6;
/// The most bits of a cell: those of a `u32`, and one each for its sign and for being empty.
const MOST_BITS: u8 = 34;

pub type Cell = Option<f32>;

#[derive(Serialize, Deserialize)]
pub struct Table {
    length: u32,
    columns: Vec<Column>,
    /// Column after column, from the low bit of each cell and of each byte.
    cells: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
struct Column {
    /// One more than the most stands for the bits of floats.
    decimals: u8,
    least: i64,
    bits: u8,
}

impl Table {
    pub fn new<const WIDTH: usize>(rows: &[[Cell; WIDTH]]) -> Self {
        let (mut columns, mut bits) = (Vec::new(), Vec::new());
        if !rows.is_empty() {
            for index in 0..WIDTH {
                columns.push(Column::pack(&rows.iter().map(|row| row[index]).collect::<Vec<_>>(), &mut bits));
            }
        }
        let byte = |bits: &[bool]| bits.iter().rev().fold(0, |byte, &bit| byte << 1 | u8::from(bit));
        Self { length: rows.len() as u32, columns, cells: bits.chunks(8).map(byte).collect() }
    }

    /// Its rows, unless it is damaged, of another width or longer than `limit`.
    pub fn rows<const WIDTH: usize>(&self, limit: usize) -> Option<Vec<[Cell; WIDTH]>> {
        let length = self.length as usize;
        if length > limit || self.columns.len() != if length == 0 { 0 } else { WIDTH } {
            return None;
        }
        let mut bits = self.cells.iter().flat_map(|byte| (0..8).map(move |bit| i64::from(byte >> bit & 1)));
        let mut rows = vec![[None; WIDTH]; length];
        for (index, column) in self.columns.iter().enumerate() {
            for row in &mut rows {
                let above_least: Option<i64> =
                    (0..column.bits.min(MOST_BITS)).map(|bit| Some(bits.next()? << bit)).sum();
                row[index] = decode(column.least.checked_add(above_least?)?, column.decimals);
            }
        }
        Some(rows)
    }
}

impl Column {
    /// Adds `cells` to `bits`, and says how to read them.
    fn pack(cells: &[Cell], bits: &mut Vec<bool>) -> Self {
        let is_exact = |&decimals: &u8| {
            cells
                .iter()
                .all(|&cell| decode(encode(cell, decimals), decimals).map(f32::to_bits) == cell.map(f32::to_bits))
        };
        let decimals = (0..=MOST_DECIMALS).find(is_exact).unwrap_or(MOST_DECIMALS + 1);
        let wholes = cells.iter().map(|&cell| encode(cell, decimals));
        let least = wholes.clone().min().unwrap_or(0);
        let width = i64::BITS - (wholes.clone().max().unwrap_or(0) - least).leading_zeros();
        bits.extend(wholes.flat_map(|whole| (0..width).map(move |bit| (whole - least) >> bit & 1 == 1)));
        Self { decimals, least, bits: width as u8 }
    }
}

/// 0 is an empty cell. Any other is one farther from 0 than its number, which also keeps -0 apart from 0.
fn encode(cell: Cell, decimals: u8) -> i64 {
    let Some(number) = cell else { return 0 };
    let size = match decimals {
        ..=MOST_DECIMALS => (f64::from(number.abs()) * unit(decimals)).round() as u32,
        _ => number.abs().to_bits(),
    };
    (i64::from(size) + 1) * if number.is_sign_negative() { -1 } else { 1 }
}

fn decode(whole: i64, decimals: u8) -> Cell {
    let size = whole.unsigned_abs().checked_sub(1)? as u32;
    let size = match decimals {
        ..=MOST_DECIMALS => (f64::from(size) / unit(decimals)) as f32,
        _ => f32::from_bits(size),
    };
    Some(size.copysign(whole.signum() as f32))
}

fn unit(decimals: u8) -> f64 {
    10_u32.pow(decimals.into()).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_number_comes_back_to_the_last_bit() {
        let numbers = [0.0, -0.0, 12.5, -0.07, 1e-20, 9_999.123, f32::MAX, f32::MIN, std::f32::consts::PI];
        let rows = numbers.map(|number| [Some(number), None, Some(3.0), Some(number.clamp(-9.0, 9.0).round())]);
        let bits = |rows: &[[Cell; 4]]| rows.iter().flatten().map(|cell| cell.map(f32::to_bits)).collect::<Vec<_>>();
        let table = Table::new(&rows);
        assert_eq!(bits(&table.rows(9).unwrap()), bits(&rows));
        assert!(table.rows::<4>(8).is_none() && table.rows::<3>(9).is_none());
    }
}
