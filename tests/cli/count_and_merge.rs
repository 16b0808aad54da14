use itertools::Itertools;

use crate::run::{piped, queens, run};

/// As the first release wrote them. Never regenerate this file.
const VERSION_1: &str = include_str!("records/version-1.jsonl");

fn shards(n: usize, of: usize) -> Vec<String> {
    (1..=of)
        .map(|i| queens(&format!("count {n} --shard {i}/{of}")).ok())
        .collect()
}

#[test]
fn count_prints_the_number_alone() {
    let counted = queens("count 12 --threads 2");
    assert_eq!(
        (counted.out.as_str(), counted.err.as_str()),
        ("14200\n", "")
    );
    assert_eq!(queens("count 8 --unique").ok(), "12\n");
}

#[test]
fn count_refuses_bad_options() {
    queens("count 99").assert_refused("limit of 25");
    queens("count 8 --threads 0").assert_refused("at least 1");
    queens("count 8 --shard 1/2 --unique").assert_refused("cannot be used with");
    for shard in ["0/4", "5/4", "1/0", "3", "a/b"] {
        queens(&format!("count 8 --shard {shard}")).assert_refused("I from 1 to M");
    }
}

#[test]
fn shards_sum_to_the_total_for_any_m() {
    for (n, of, all, unique) in [
        (0, 2, 1, 1),
        (1, 3, 1, 1),
        (3, 2, 0, 0),
        (5, 40, 10, 2),
        (11, 1, 2680, 341),
        (12, 7, 14_200, 1787),
    ] {
        let records = shards(n, of).into_iter().rev().join("");
        assert_eq!(piped(&records, "merge").ok(), format!("{all}\n"));
        assert_eq!(
            piped(&records, "merge --unique").ok(),
            format!("{unique}\n")
        );
    }
}

#[test]
fn version_1_records_open() {
    assert_eq!(piped(VERSION_1, "merge").ok(), "724\n");
    assert_eq!(
        piped(
            VERSION_1.replace("half-columns-1", "an-older-split"),
            "merge"
        )
        .ok(),
        "724\n"
    );
}

/// If this fails, shards count other boards than before, and `SPLIT` needs a new name.
#[test]
fn the_split_has_not_changed_under_its_name() {
    assert_eq!(
        shards(10, 3).concat().lines().collect_vec(),
        VERSION_1.lines().collect_vec()
    );
    let with = |threads| queens(&format!("count 13 --shard 2/5 --threads {threads}")).ok();
    assert_eq!(with(1), with(3));
    assert!(with(1).contains("\"14430\""));
}

#[test]
fn merges_files_with_repeats_and_names_the_place_of_a_conflict() {
    let folder = tempfile::tempdir().unwrap();
    let [a, b] = ["a", "b"].map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    let records = shards(10, 3);
    std::fs::write(&a, records[..2].concat()).unwrap();
    std::fs::write(
        &b,
        format!("\u{feff}{}", records[1..].concat().replace('\n', "\r\n")),
    )
    .unwrap();
    assert_eq!(run(&["merge", &a, &b], "").ok(), "724\n");

    std::fs::write(&b, records[1].replace("\"count\":\"", "\"count\":\"1")).unwrap();
    let conflict = run(&["merge", &a, &b], "");
    conflict.assert_refused(&format!("{b}, line 1 has"));
    conflict.assert_refused(&format!("{a}, line 2 has"));
}

#[test]
fn missing_shards_can_be_run_again() {
    let records = shards(10, 6);
    let mut text = [&*records[0], &records[4]].concat();
    let merged = piped(&text, "merge");
    assert_eq!((merged.status, merged.out.as_str()), (1, ""));
    assert!(merged.err.starts_with("Missing 4 shards of 6: 2-4,6\n"));
    text.extend(
        merged
            .err
            .lines()
            .filter_map(|line| line.strip_prefix("queens "))
            .map(|again| queens(again).ok()),
    );
    assert_eq!(piped(text, "merge").ok(), "724\n");
}

#[test]
fn a_record_torn_anywhere_is_missing_until_a_whole_copy_follows() {
    let [first, second] = &shards(10, 2)[..] else {
        panic!()
    };
    for end in 1..second.trim_end().len() {
        let torn = format!("{first}{}", &second[..end]);
        let merged = piped(&torn, "merge");
        assert_eq!((merged.status, merged.out.as_str()), (1, ""));
        assert!(
            merged.err.contains("line 2: skipped a torn record")
                && merged.err.contains("--shard 2/2")
        );
        assert_eq!(piped(torn + second, "merge").ok(), "724\n");
    }
    assert_eq!(
        piped(format!("{first}\0\0\0{second}"), "merge").ok(),
        "724\n"
    );
    assert_eq!(
        piped(format!("\0{{\"\0\0\n{first}{second}"), "merge").ok(),
        "724\n"
    );
}

#[test]
fn records_that_do_not_belong_are_refused() {
    let edits = [
        ("\"n\":10", "\"n\":11", "n = 11"),
        ("\"shards\":3", "\"shards\":4", "4 shards"),
        ("half-columns-1", "other", "split other"),
        ("\"version\":1", "\"version\":2", "newer"),
        ("\"shard\":1", "\"shard\":9", "no shard 9"),
        ("\"count\":\"", "\"count\":\"-", "not a count"),
    ];
    for (old, new, cause) in edits {
        let edited = VERSION_1.lines().next().unwrap().replace(old, new);
        let merged = piped(VERSION_1.to_owned() + &edited, "merge");
        merged.assert_refused(cause);
        merged.assert_refused("standard input, line 4");
    }
    piped("", "merge").assert_refused("no shard record");
}

#[test]
fn other_text_is_skipped_and_another_split_gets_no_commands() {
    let merged = piped(
        format!("{VERSION_1}starting job {{}}\n{{\"level\":1}}"),
        "merge",
    );
    assert!(
        merged.err.contains("line 5: skipped text") && merged.err.contains("3 shards for n = 10")
    );
    assert_eq!(merged.ok(), "724\n");
    let older = piped(
        VERSION_1
            .lines()
            .next()
            .unwrap()
            .replace("half-columns-1", "older"),
        "merge",
    );
    assert!(older.err.contains("whose split is older") && !older.err.contains("queens count"));
}

#[test]
fn totals_that_cannot_be_true_are_refused() {
    let merge = |n: usize, counts: &[u128]| {
        let records = counts.iter().zip(1..).map(|(count, shard)| {
            serde_json::json!({"version": 1, "n": n, "shard": shard, "shards": counts.len(),
                "split": "half-columns-1", "count": count.to_string()})
        });
        piped(records.format("\n").to_string(), "merge")
    };
    merge(4, &[0, 99_999_999_999_999]).assert_refused("line 2: this record is damaged");
    merge(4, &[20, 6]).assert_refused("26 is more than the 4! ways");
    merge(0, &[2]).assert_refused("2 is more than the 0! ways");
    merge(26, &[2]).assert_refused("ends at n = 25");
    merge(usize::MAX, &[2]).assert_refused("ends at n = 25");
    merge(10, &[300, 425]).assert_refused("725 is odd");
    // OEIS A000170.
    assert_eq!(
        merge(25, &[2_207_893_435_808_352]).ok(),
        "2207893435808352\n"
    );
}

#[test]
fn pretty_printed_records_are_read() {
    let records = VERSION_1.lines().map(|line| line.parse().unwrap());
    let list = serde_json::Value::Array(records.collect());
    let text = format!("{list:#}");
    let merged = piped(&text, "merge");
    assert_eq!(merged.err, "Merged 3 shards for n = 10.\n");
    assert_eq!(merged.ok(), "724\n");
    for line_end in ["\n", "\r\n", "\r"] {
        let damaged = text.replace("226", "x").replace('\n', line_end);
        piped(damaged, "merge").assert_refused("line 10:");
    }
}

#[test]
fn each_record_may_have_its_own_encoding() {
    let encodings: [fn(&str) -> Vec<u8>; 3] = [
        |text| text.into(),
        |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    let (first, others) = VERSION_1.split_at(VERSION_1.find('\n').unwrap() + 1);
    for (one, other, mark) in itertools::iproduct!(encodings, encodings, ["", "\u{feff}"]) {
        let parts = [one(mark), one(first), other(mark), other(others)];
        let merged = piped(parts.concat(), "merge");
        assert_eq!(merged.err, "Merged 3 shards for n = 10.\n");
        assert_eq!(merged.ok(), "724\n");
    }
}

#[test]
fn a_lost_block_does_not_join_two_records_into_one() {
    let (start, end) = (VERSION_1.find("26").unwrap(), VERSION_1.find("98").unwrap());
    let mut bytes = VERSION_1.as_bytes().to_vec();
    bytes[start..end].fill(0);
    let merged = piped(bytes, "merge");
    assert!(merged.err.contains("line 2: skipped a torn record"));
    assert!(merged.err.contains("Missing 2 shards of 3: 2-3"));
}

#[test]
fn a_lost_digit_does_not_make_another_count() {
    for count in ["\u{0}26", "2\u{0}6", "22\u{0}"] {
        let text = VERSION_1.replace("226", count);
        let wide = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.into_bytes(), wide] {
            let merged = piped(bytes, "merge");
            assert!(merged.err.contains("line 2: skipped a torn record"));
            assert!(merged.err.contains("Missing 1 shard of 3: 2"));
        }
    }
}

#[test]
fn records_may_hold_other_objects_or_be_held_by_one() {
    let holding = VERSION_1.replace('}', r#","host":{"name":"{"},"cpu":{}}"#);
    let held = format!(r#"{{"records":[{}]}}"#, VERSION_1.lines().format(","));
    for text in [holding, held] {
        let merged = piped(text, "merge");
        assert!(!merged.err.contains("torn"), "{merged:?}");
        assert_eq!(merged.ok(), "724\n");
    }
}

#[test]
fn an_edited_record_is_skipped_with_the_cause() {
    for (old, new, cause) in [
        (":1,", ":1.0,", "floating point `1.0`"),
        (":1,", ":\"1\",", "string \"1\""),
        ("}", ",}", "trailing comma"),
    ] {
        let merged = piped(VERSION_1.replacen(old, new, 1), "merge");
        assert_eq!(merged.status, 1);
        assert!(merged.err.contains("line 1: skipped a damaged record"));
        assert!(merged.err.contains(cause), "{merged:?}");
    }
}
