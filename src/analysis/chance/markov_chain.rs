//! An absorbing Markov chain whose transitions have costs, such as an item that each attempt may raise, keep or lower.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transition {
    pub chance: f64,
    pub cost: f64,
    /// The index of the next state. Any index past the last state is the goal, except [`MarkovChain::FAILED`].
    pub to: usize,
    /// How much it uses up of a second resource, such as spare items.
    pub losses: f64,
}

/// The goal must be reachable from every state.
#[derive(Clone, Debug, PartialEq)]
pub struct MarkovChain {
    /// The transitions out of each state. A state's chances add up to 1.
    pub states: Vec<Vec<Transition>>,
    pub start: usize,
}

/// The state's entry in `values`, or `at_goal` if the state is the goal.
fn value_at(values: &[f64], state: usize, at_goal: f64) -> f64 {
    values.get(state).copied().unwrap_or(at_goal)
}

impl MarkovChain {
    /// Where a transition leads if it ends the run short of the goal.
    pub const FAILED: usize = usize::MAX;

    /// Solves x(s) = Σ chance × (reward + x(to)), where x is 0 at the goal and after a transition that `ends` the run.
    ///
    /// States are eliminated from the last, by the Grassmann–Taksar–Heyman algorithm: the chance of leaving a state is
    /// a sum, never 1 minus the chance of staying. Without subtraction, even runs of millions of tries lose no precision.
    fn solve(
        &self,
        reward: &dyn Fn(&Transition) -> f64,
        ends: &dyn Fn(&Transition) -> bool,
    ) -> Vec<f64> {
        let count = self.states.len();
        let mut between = vec![0.0; count * count];
        let mut exits = vec![0.0; count];
        let mut values = vec![0.0; count];
        for (state, transitions) in self.states.iter().enumerate() {
            for transition in transitions {
                values[state] += transition.chance * reward(transition);
                if transition.to >= count || ends(transition) {
                    exits[state] += transition.chance;
                } else {
                    between[state * count + transition.to] += transition.chance;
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

    /// The expected total of `reward` over all the transitions from the start to the goal.
    pub fn mean(&self, reward: impl Fn(&Transition) -> f64) -> f64 {
        value_at(&self.solve(&reward, &|_| false), self.start, 0.0)
    }

    pub fn chance_of_failure(&self) -> f64 {
        self.mean(|transition| f64::from(transition.to == Self::FAILED))
    }

    pub fn standard_deviation_of_cost(&self) -> f64 {
        let means = self.solve(&|transition| transition.cost, &|_| false);
        let mean_square = self.mean(|transition| {
            transition.cost * (transition.cost + 2.0 * value_at(&means, transition.to, 0.0))
        });
        (mean_square - value_at(&means, self.start, 0.0).powi(2))
            .max(0.0)
            .sqrt()
    }

    /// The chances that a run has exactly 0, 1, … `count - 1` transitions with losses.
    pub fn loss_count_chances(&self, count: usize) -> Vec<f64> {
        let is_loss = |transition: &Transition| transition.losses > 0.0;
        let mut with_one_fewer = vec![0.0; self.states.len()];
        let mut chances = Vec::new();
        for losses in 0..count {
            let at_goal = if losses == 0 { 1.0 } else { 0.0 };
            let ending = |transition: &Transition| match transition.to {
                to if is_loss(transition) => value_at(&with_one_fewer, to, 0.0),
                to if to >= self.states.len() => at_goal,
                _ => 0.0,
            };
            with_one_fewer = self.solve(&ending, &is_loss);
            chances.push(value_at(&with_one_fewer, self.start, at_goal));
        }
        chances
    }
}
