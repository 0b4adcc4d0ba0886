//! Solves a symmetric, positive definite system whose rows are zero until close to the diagonal.
//!
//! A Cholesky factor has the same outline as its matrix, so the few long rows that close a lap cost little.

#[derive(Clone, Debug)]
pub struct Skyline {
    /// The first column of each row that may be other than zero.
    first: Vec<usize>,
    /// Where each row begins in `values`.
    starts: Vec<usize>,
    values: Vec<f64>,
}

impl Skyline {
    pub fn new(first: Vec<usize>) -> Self {
        let mut starts = vec![0];
        first.iter().enumerate().for_each(|(row, first)| starts.push(starts[row] + row + 1 - first));
        Self { values: vec![0.0; starts[first.len()]], first, starts }
    }

    pub fn clear(&mut self) {
        self.values.fill(0.0);
    }

    /// The entry at `row` and a `column` that is no greater.
    pub fn entry(&mut self, row: usize, column: usize) -> &mut f64 {
        &mut self.values[self.starts[row] + (column - self.first[row])]
    }

    /// Turns `right` into the solution, and the matrix into its factor. Fails if it is not positive definite.
    pub fn solve(&mut self, right: &mut [f64]) -> Option<()> {
        for row in 0..self.first.len() {
            let first = self.first[row];
            let (above, rest) = self.values.split_at_mut(self.starts[row]);
            for column in first..row {
                let (theirs, shared) =
                    (&above[self.starts[column]..self.starts[column + 1]], first.max(self.first[column]));
                let known = dot(&rest[shared - first..column - first], &theirs[shared - self.first[column]..]);
                rest[column - first] = (rest[column - first] - known) / theirs[theirs.len() - 1];
            }
            let (left, diagonal) = rest.split_at_mut(row - first);
            diagonal[0] = Some(diagonal[0] - dot(left, left)).filter(|&pivot| pivot > 0.0)?.sqrt();
            right[row] = (right[row] - dot(left, &right[first..])) / diagonal[0];
        }
        for row in (0..self.first.len()).rev() {
            let (diagonal, left) = self.values[self.starts[row]..self.starts[row + 1]].split_last()?;
            let solved = right[row] / diagonal;
            right[row] = solved;
            right[self.first[row]..].iter_mut().zip(left).for_each(|(unknown, entry)| *unknown -= entry * solved);
        }
        Some(())
    }
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_solves_a_ring() {
        let mut ring = Skyline::new(vec![0, 0, 1, 0]);
        (0..4).for_each(|row| *ring.entry(row, row) = 4.0);
        [(1, 0), (2, 1), (3, 2), (3, 0)].into_iter().for_each(|(row, column)| *ring.entry(row, column) = -1.0);
        let mut right = [-2.0, 4.0, 6.0, 12.0];
        ring.solve(&mut right).unwrap();
        assert!(right.iter().zip([1.0, 2.0, 3.0, 4.0]).all(|(found, wanted)| (found - wanted).abs() < 1e-12));
    }
}
