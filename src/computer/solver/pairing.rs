use super::potential;
use crate::computer::grid::Grid;
use crate::computer::side::Need;
use crate::game::Cells;

pub fn stops(needs: &[Need]) -> bool {
    let mut needs = needs.to_vec();
    let mut load = Grid::filled(0);
    for need in &needs {
        for cell in need.cells.iter() {
            load[cell] += need.weight;
        }
    }
    while !potential::fails_moving_first(&needs) {
        let Some(pair) = best_pair(&needs, &load) else { return false };
        needs.retain_mut(|need| {
            if need.includes(pair) {
                need.cells.iter().for_each(|cell| load[cell] -= need.weight);
                return false;
            }
            if need.touches(pair) {
                need.cells.iter().for_each(|cell| load[cell] += need.weight);
                *need = need.shortened(pair);
            }
            true
        });
    }
    true
}

fn best_pair(needs: &[Need], load: &Grid<u32>) -> Option<Cells> {
    let tightest = needs.iter().max_by_key(|need| need.weight)?;
    let cells = tightest.cells.iter();
    let pairs =
        cells.clone().enumerate().flat_map(|(i, a)| cells.clone().skip(i + 1).map(move |b| (a, b)));
    pairs
        .map(|(a, b)| {
            let pair = Cells::from(a) | b.into();
            let covered: u32 =
                needs.iter().filter(|need| need.includes(pair)).map(|need| need.weight).sum();
            (pair, (3 * covered) as i32 - (load[a] + load[b]) as i32)
        })
        .max_by_key(|&(_, gain)| gain)
        .map(|(pair, _)| pair)
}
