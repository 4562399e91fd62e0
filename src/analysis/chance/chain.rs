//! An absorbing Markov chain whose moves have costs: a ladder on which each try may go up, stay or fall.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    pub chance: f64,
    pub cost: f64,
    /// A state. Any past the last is the goal.
    pub to: usize,
    /// How much it uses up of something that is counted beside the cost. A move that uses any is a setback.
    pub losses: f64,
}

/// The goal can be reached from every state.
#[derive(Clone, Debug, PartialEq)]
pub struct Chain {
    /// For each state, moves whose chances add up to 1.
    pub states: Vec<Vec<Move>>,
    pub start: usize,
}

/// From a value for each state, the one for this state or for the goal.
fn at(values: &[f64], state: usize, at_goal: f64) -> f64 {
    values.get(state).copied().unwrap_or(at_goal)
}

impl Chain {
    /// Solves x(s) = Σ chance × (reward + x(to)), where x is 0 at the goal and after a move that `ends` the run.
    ///
    /// States are eliminated from the last, as Grassmann, Taksar and Heyman do it: the chance of leaving a state is
    /// summed and never taken from 1. With no subtraction, a run of millions of tries loses no digits.
    fn solve(&self, reward: &dyn Fn(&Move) -> f64, ends: &dyn Fn(&Move) -> bool) -> Vec<f64> {
        let count = self.states.len();
        let mut between = vec![0.0; count * count];
        let mut exits = vec![0.0; count];
        let mut values = vec![0.0; count];
        for (state, moves) in self.states.iter().enumerate() {
            for own in moves {
                values[state] += own.chance * reward(own);
                if own.to >= count || ends(own) {
                    exits[state] += own.chance;
                } else {
                    between[state * count + own.to] += own.chance;
                }
            }
        }
        let mut leaving = vec![0.0; count];
        for last in (0..count).rev() {
            leaving[last] = exits[last] + between[last * count..][..last].iter().sum::<f64>();
            for state in 0..last {
                let share = between[state * count + last] / leaving[last];
                if share > 0.0 {
                    exits[state] += share * exits[last];
                    values[state] += share * values[last];
                    for to in 0..last {
                        between[state * count + to] += share * between[last * count + to];
                    }
                }
            }
        }
        for state in 0..count {
            let onward: f64 = (0..state)
                .map(|to| between[state * count + to] * values[to])
                .sum();
            values[state] = (values[state] + onward) / leaving[state];
        }
        values
    }

    /// The mean, over a whole run, of the sum of what each move gives.
    pub fn mean(&self, reward: impl Fn(&Move) -> f64) -> f64 {
        at(&self.solve(&reward, &|_| false), self.start, 0.0)
    }

    pub fn standard_deviation_of_cost(&self) -> f64 {
        let means = self.solve(&|own| own.cost, &|_| false);
        let square = self.mean(|own| own.cost * (own.cost + 2.0 * at(&means, own.to, 0.0)));
        (square - at(&means, self.start, 0.0).powi(2))
            .max(0.0)
            .sqrt()
    }

    /// The chances of finishing with no setback, with one, and so on: `count` of them.
    pub fn setback_chances(&self, count: usize) -> Vec<f64> {
        let is_setback = |own: &Move| own.losses > 0.0;
        let mut with_one_fewer = vec![0.0; self.states.len()];
        let mut chances = Vec::new();
        for setbacks in 0..count {
            let at_goal = if setbacks == 0 { 1.0 } else { 0.0 };
            let ending = |own: &Move| match own.to {
                to if is_setback(own) => with_one_fewer[to],
                to if to >= self.states.len() => at_goal,
                _ => 0.0,
            };
            with_one_fewer = self.solve(&ending, &is_setback);
            chances.push(at(&with_one_fewer, self.start, at_goal));
        }
        chances
    }
}
