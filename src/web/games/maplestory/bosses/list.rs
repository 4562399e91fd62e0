//! The tool “Can I clear it?”: the player's test, and the time that each boss would take.

use crate::analysis::Winner;
use crate::games::maplestory::ids::*;
use crate::games::maplestory::rules::bosses;
use crate::games::maplestory::rules::bosses::{Boss, TimeLimit};
use crate::games::maplestory::tools::clears::measurement;
use crate::games::maplestory::tools::clears::measurement::Method;
use crate::games::maplestory::tools::clears::{Forecast, Losses, duration};
use crate::message::{Message, ToMessage, message};
use crate::model::Model;
use crate::session::{Action, Edit};
use crate::text::{self, rounded};
use crate::web::context::{AnswerContext, Screen, ScreenProps, use_answer_context};
use crate::web::design::{Button, Table, headings, note};
use crate::web::forms::{Cells, labelled_field};
use crate::web::tools::Verdict;
use crate::wording::assumptions::OpenQuestion;
use yew::prelude::*;

/// The share of a boss's HP that a member of a party must deal to get loot.
const LOOT_SHARE: f64 = 0.05;
const HOW: &str = "Measure over whole burst cycles, with the buffs that you have ticked. Type the damage as the game shows \
    it, or as 40t or 900b. Your comparisons then also say how many minutes they save on the boss that you have chosen.";
const LIMITS: &str = "This is never a yes: dodging, deaths, shields and pauses are not counted, and the method has not been \
    tried in the game. Type your own time limit where yours differs. “Lost” is against the most that level, force and \
    ignoring all defence can give. Bosses' figures are from masonym.dev.";

#[component]
pub fn Bosses(ScreenProps { screen }: &ScreenProps) -> Html {
    let context = use_answer_context();
    let model = &screen.work.model;
    let test = Cells::of_record(screen, &CLEAR_TEST);
    let mut columns = vec![measurement::METHOD];
    columns.extend(Method::of(model.inputs.record(&CLEAR_TEST)).columns());
    let answer = match Forecast::new(model) {
        Err(problem) => html! { <Verdict headline={problem.to_message()} /> },
        // The verdict asks for what is lacking in place of its headline.
        Ok(_) if context.assumptions.lacks_required_input() => html! { <Verdict headline="" /> },
        Ok(forecast) => html! {
            <>{ verdict(&context, &forecast) }{ growth(model, &forecast) }{ table(screen, &forecast) }{ note(LIMITS) }</>
        },
    };
    html! {
        <>
            <div class="lines test">{ for columns.iter().map(|column| test.labelled(column, None)) }</div>
            { note(HOW) }
            <div class="row">{ for [PARTY_PCT, SHORT_TIMER].iter().map(|id| labelled_field(screen, id)) }</div>
            { answer }
        </>
    }
}

fn verdict(AnswerContext { assumptions, model }: &AnswerContext, forecast: &Forecast) -> Html {
    let Some(boss) = Boss::of(&model.inputs) else {
        return html! { <Verdict headline="Choose a boss from the table." detail="The HP of a custom target is not known." /> };
    };
    let estimate = match forecast.estimate(boss) {
        Ok(estimate) => estimate,
        Err(problem) => {
            return html! { <Verdict headline={format!("{}: {}", boss.name, problem.to_message().inline())} /> };
        }
    };
    let headline = estimate.sentence(boss);
    let of_limit = estimate
        .limit
        .map(|limit| format!(" of {}", text::number(limit)))
        .unwrap_or_default();
    let mut detail = format!(
        "At the pace of your test it takes {} minutes{of_limit}.",
        duration(estimate.minutes)
    );
    if estimate.difficulty_factor > 1.0 {
        detail += &format!(
            " Players have measured that it needs {} times that damage, which is counted.",
            text::significant(estimate.difficulty_factor, 2)
        );
    }
    let assumptions = assumptions.tested(model, &|values| forecast.judge(boss, values));
    let counterexample = assumptions.counterexample.as_ref().map(|counterexample| {
        let fits = counterexample.winner == Winner::of(1.0);
        OpenQuestion::new(model, &counterexample.supposition, |condition| {
            message!(
                "maplestory-clear-close-call",
                verdict = headline,
                condition,
                fits
            )
        })
    });
    html! { <Verdict {headline} {detail} preface="" {assumptions} {counterexample} /> }
}

/// Says whether upgrades since the test are counted, with a button to start counting them.
fn growth(model: &Model, forecast: &Forecast) -> Html {
    const NO_CHANGE: f64 = 0.005;
    const MOST_NAMED: usize = 4;
    let (text, button) = match forecast.growth().map(|growth| 100.0 * (growth - 1.0)) {
        None => (
            "The test is taken as made with your stats as they are now.".into(),
            Some("Keep it, and count my later upgrades"),
        ),
        Some(percent) if percent.abs() < NO_CHANGE => (
            "The test is kept: upgrades from now on will count.".into(),
            None,
        ),
        Some(percent) => (
            format!(
                "Your hit has changed by {} since the test, and that is counted.",
                text::gain(Some(percent))
            ),
            Some("I already had these stats"),
        ),
    };
    let keep = Action::from(Edit::Set(TESTED_HIT, Some(forecast.hit_on_tested().into())));
    let unknown = button
        .map(|_| forecast.unknowns_of_hit())
        .unwrap_or_default();
    let names = Message::and_at_most(
        unknown.iter().map(|id| model.title(id).inline()),
        MOST_NAMED,
    );
    html! {
        <>
            <p>
                { text }{ " " }
                if let Some(text) = button {
                    <Button {text} class="link" disabled={!unknown.is_empty()} action={keep} />
                }
            </p>
            if !unknown.is_empty() {
                { note(message!("maplestory-clear-keep-needs", names)) }
            }
        </>
    }
}

/// Bosses that take the player under a minute come last.
fn table(screen: &Screen, forecast: &Forecast) -> Html {
    let is_in_party = screen.work.model.value(&PARTY_PCT) > 0.0;
    let mut titles = vec![
        "Boss",
        "Of my test damage",
        "Minutes",
        "Time limit",
        "Lost to level, force, defence",
    ];
    titles.extend(is_in_party.then_some("Minutes to my 5% for loot"));
    let is_trivial = |boss: &&Boss| {
        forecast
            .estimate(boss)
            .is_ok_and(|estimate| estimate.minutes < 1.0)
    };
    let (trivial, others): (Vec<&Boss>, Vec<&Boss>) = bosses::BOSSES.iter().partition(is_trivial);
    html! {
        <Table label="Bosses" class="bosses" headings={headings(titles)}>
            { for others.into_iter().chain(trivial).map(|boss| row(screen, forecast, boss, is_in_party)) }
        </Table>
    }
}

fn remarks(model: &Model, forecast: &Forecast, boss: &Boss) -> String {
    let hp = |billions: f64| match billions < 1000.0 {
        true => format!("{}B", text::significant(billions, 3)),
        false => format!("{}T", text::significant(billions / 1000.0, 3)),
    };
    let mut remarks = vec![format!(
        "Level {}, {} HP",
        boss.level,
        hp(boss.hp_billions_for(&model.inputs))
    )];
    remarks.extend(
        boss.disputed_hp_billions
            .filter(|_| boss.hp_billions_for(&model.inputs) == boss.hp_billions())
            .map(|other| format!("another source says {}", hp(other))),
    );
    if forecast.difficulty_factor(boss) > 1.0 {
        remarks.push("needs over twice the damage that its HP suggests".into());
    }
    remarks.join("; ")
}

fn row(screen: &Screen, forecast: &Forecast, boss: &'static Boss, is_in_party: bool) -> Html {
    let model = &screen.work.model;
    let listed = Forecast::listed_limit(&model.inputs, boss);
    let column = measurement::limit_column(boss);
    let is_assumed = matches!(listed, TimeLimit::Assumed(_))
        && model.inputs.record(&TIME_LIMITS).get(&column).is_none();
    let estimate = forecast.estimate(boss);
    let lost = estimate.is_ok().then(|| {
        let Losses {
            level,
            force,
            defence,
        } = forecast.losses(boss);
        [level, force, defence]
            .map(|lost| format!("{}%", rounded(lost, 0)))
            .join(", ")
    });
    let loot = estimate.as_ref().ok().filter(|_| !boss.is_solo).map(|own| {
        let alone = own.minutes * (1.0 + model.value(&PARTY_PCT) / 100.0);
        duration(LOOT_SHARE * alone)
    });
    let is_out_of_reach = !estimate
        .as_ref()
        .is_ok_and(|own| own.share().is_none_or(|share| share <= 100.0));
    html! {
        <tr key={boss.id.as_str()} class={classes!((Boss::of(&model.inputs) == Some(boss)).then_some("differs"))}>
            <th>
                <Button text={boss.name.as_str()} class="link" action={Action::from(Edit::Set(TARGET, Some(boss.id.clone().into())))} />
                <small>{ remarks(model, forecast, boss) }</small>
            </th>
            <td class={classes!(is_out_of_reach.then_some("not-yet"))}>{ estimate.as_ref().map_or_else(ToMessage::to_message, |own| own.brief()) }</td>
            <td>{ estimate.as_ref().ok().map(|own| duration(own.minutes)) }</td>
            <td>
                { Cells::of_record(screen, &TIME_LIMITS).control(&column, listed.minutes()) }
                <small>{ is_assumed.then_some("assumed") }</small>
            </td>
            <td class="lost">{ lost }</td>
            if is_in_party {
                <td>{ loot }</td>
            }
        </tr>
    }
}
