use super::support::*;
use crate::api::picture::check_picture;
use serde_json::{Value as Json, json};

fn call(request: Json) -> Result<Json, String> {
    let picture = check_picture(&request.to_string());
    picture
        .map(|picture| json!(picture))
        .map_err(|fault| fault.by_path().to_string())
}

#[test]
fn only_sure_values_are_given_and_the_rest_are_named() {
    let reading = cape(json!({
        "level": "?", "flame": {"str": 72, "dex": "?"}, "potential": ["legendary", "drop 20", "?", "dex_pct 10"],
        "category": "ring", "name": "Plain Ring", "bonus": "?",
    }));
    let expected = json!({
        "kind": "item",
        "values": {
            "name": "Plain Ring", "stars": 21, "tier": "legendary",
            "potential": [["other", 0], null, ["dex_pct", 10]], "flame": {"str": 72},
        },
        "details": {"slot": "ring"},
        "doubtful": ["level", "potential[1]", "bonus_tier", "bonus_potential", "flame.dex"],
        "warnings": [],
    });
    assert_eq!(response(&reading), expected);
}

#[test]
fn what_an_item_lacks_is_neither_given_nor_doubtful() {
    let response = response(&item(json!({"name": "Pink Holy Cup", "level": 140})));
    assert_eq!(
        response["values"],
        json!({"name": "Pink Holy Cup", "level": 140})
    );
    assert_eq!(response["doubtful"], json!([]));
}

#[test]
fn the_foremost_panel_comes_first() {
    let readings = [
        window(json!({})),
        popout("matt", json!({"base": 2546, "pct": 5})),
    ];
    let picture = call(json!({"game": "maplestory", "outcome": {"Ok": readings}})).unwrap();
    assert_eq!(picture["kind"], "stat_window");
    assert_eq!(picture["details"], json!({"combat_power": 403_230_253}));
    assert_eq!(
        picture["others"][0]["values"],
        json!({"stat": "matt", "base": 2546, "pct": 5})
    );
}

#[test]
fn a_refusal_or_a_bad_request_names_its_cause() {
    let refused = json!({"Err": {"too_many_pixels": {"megapixels": 20}}});
    let errors = [
        (
            json!({"game": "maplestory", "outcome": refused}),
            "over 20 megapixels",
        ),
        (
            json!({"game": "neopets", "outcome": refused}),
            "maplestory and blade_and_soul",
        ),
        (
            json!({"game": "maplestroy", "outcome": refused}),
            "Did you mean",
        ),
        (json!({"outcome": refused}), "game"),
        (
            json!({"game": "maplestory", "zoom": 2, "outcome": refused}),
            "zoom",
        ),
        (
            json!({"game": "blade_and_soul", "outcome": {"Ok": [window(json!({}))]}}),
            "No panel",
        ),
    ];
    for (request, cause) in errors {
        let error = call(request).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}
