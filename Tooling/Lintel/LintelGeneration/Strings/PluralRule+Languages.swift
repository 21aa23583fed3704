/// The cardinal plural rules of CLDR 46.
extension PluralRule {
  static let millions: String = "n != 0 && n % 1_000_000 == 0"

  private static let endsInOne: String = "n % 10 == 1 && n % 100 != 11"
  private static let endsInTwoToFour: String =
    "(2...4).contains(n % 10) && !(12...14).contains(n % 100)"
  private static let fractionEndsInOne: String = "f % 10 == 1 && f % 100 != 11"

  static let all: [PluralRule] = [
    PluralRule(
      """
      af an asa ast az bal bem bez bg brx ce cgg chr ckb de dv ee el en eo et eu fi
      fo fur fy gl gsw ha haw hu ia io jgo ji jmc ka kaj kcg kk kkj kl ks ksb ku ky
      lb lg lij mas mgo ml mn mr nah nb nd ne nl nn nnh no nr ny nyn om or os pap ps
      rm rof rwk saq sc sd sdh seh sn so sq ss ssy st sv sw syr ta te teo tig tk tn
      tr ts ug ur uz ve vo vun wae xh xog yi
      """, [.one: "n == 1"]),
    PluralRule("ak bho csw guw ln mg nso pa ti wa", [.one: "n <= 1"]),
    PluralRule(
      "am as bn doi fa gu hi kn pcm zu",
      [.one: "n <= 1"],
      fraction: [.one: "n == 0"]),
    PluralRule("ff hy kab", [.one: "n <= 1"], fraction: [.one: "n <= 1"]),
    PluralRule("si", [.one: "n <= 1"], fraction: [.one: "n == 0 && f == 1"]),
    PluralRule("da", [.one: "n == 1"], fraction: [.one: "n <= 1"]),
    PluralRule("tzm", [.one: "n <= 1 || (11...99).contains(n)"]),
    PluralRule("is mk", [.one: endsInOne], fraction: [.one: fractionEndsInOne]),
    PluralRule(
      "ceb fil tl",
      [.one: "![4, 6, 9].contains(n % 10)"],
      fraction: [.one: "![4, 6, 9].contains(f % 10)"]),
    PluralRule("ca es it lld pt-pt scn vec", [.one: "n == 1", .many: millions]),
    PluralRule(
      "fr pt",
      [.one: "n <= 1", .many: millions],
      fraction: [.one: "n <= 1"]),
    PluralRule("blo ksh", [.zero: "n == 0", .one: "n == 1"]),
    PluralRule(
      "lag",
      [.zero: "n == 0", .one: "n == 1"],
      fraction: [.one: "n <= 1"]),
    PluralRule(
      "lv prg",
      [.zero: "n % 10 == 0 || (11...19).contains(n % 100)", .one: endsInOne],
      fraction: [.zero: "v == 2 && (11...19).contains(f)", .one: "f % 10 == 1"]),
    PluralRule(
      "iu naq sat se sma smi smj smn sms",
      [.one: "n == 1", .two: "n == 2"]),
    PluralRule(
      "he iw",
      [.one: "n == 1", .two: "n == 2"],
      fraction: [.one: "n == 0"]),
    PluralRule(
      "shi",
      [.one: "n <= 1", .few: "n <= 10"],
      fraction: [.one: "n == 0"]),
    PluralRule(
      "mo ro",
      [.one: "n == 1", .few: "n == 0 || (1...19).contains(n % 100)"],
      fraction: [.few: "f != 0"]),
    PluralRule(
      "bs hr sh sr",
      [.one: endsInOne, .few: endsInTwoToFour],
      fraction: [.one: fractionEndsInOne, .few: "(2...4).contains(f % 10) && !(12...14).contains(f % 100)"]),
    PluralRule(
      "gd",
      [.one: "n == 1 || n == 11", .two: "n == 2 || n == 12", .few: "(3...19).contains(n)"]),
    PluralRule(
      "sl",
      [.one: "n % 100 == 1", .two: "n % 100 == 2", .few: "(3...4).contains(n % 100)"],
      fraction: [.few: "f != 0"]),
    PluralRule(
      "dsb hsb",
      [.one: "n % 100 == 1", .two: "n % 100 == 2", .few: "(3...4).contains(n % 100)"],
      fraction: [.one: "f % 100 == 1", .two: "f % 100 == 2", .few: "(3...4).contains(f % 100)"]),
    PluralRule(
      "cs sk",
      [.one: "n == 1", .few: "(2...4).contains(n)"],
      fraction: [.many: "f != 0"]),
    PluralRule("pl", [.one: "n == 1", .few: endsInTwoToFour, .many: "n != 1"]),
    PluralRule(
      "be ru uk",
      [.one: endsInOne, .few: endsInTwoToFour, .many: "n != 1"]),
    PluralRule(
      "lt",
      [.one: endsInOne, .few: "n % 10 >= 2 && !(11...19).contains(n % 100)"],
      fraction: [.many: "f != 0"]),
    PluralRule(
      "br",
      [
        .one: "n % 10 == 1 && ![11, 71, 91].contains(n % 100)",
        .two: "n % 10 == 2 && ![12, 72, 92].contains(n % 100)",
        .few: "[3, 4, 9].contains(n % 10) && ![1, 7, 9].contains(n % 100 / 10)",
        .many: millions,
      ]),
    PluralRule(
      "mt",
      [
        .one: "n == 1", .two: "n == 2", .few: "n == 0 || (3...10).contains(n % 100)",
        .many: "(11...19).contains(n % 100)",
      ]),
    PluralRule(
      "ga",
      [.one: "n == 1", .two: "n == 2", .few: "(3...6).contains(n)", .many: "(7...10).contains(n)"]),
    PluralRule(
      "gv",
      [.one: "n % 10 == 1", .two: "n % 10 == 2", .few: "n % 20 == 0"],
      fraction: [.many: "f != 0"]),
    PluralRule(
      "kw",
      [
        .zero: "n == 0", .one: "n == 1", .two: "n % 20 == 2 || n % 1_000_000 == 100_000",
        .two: "n % 1000 == 0 && (1000...20_000).contains(n % 100_000)",
        .two: "[40_000, 60_000, 80_000].contains(n % 100_000)",
        .few: "n % 20 == 3", .many: "n % 20 == 1",
      ]),
    PluralRule(
      "ar ars",
      [.zero: "n == 0", .one: "n == 1", .two: "n == 2", .few: "(3...10).contains(n % 100)", .many: "n % 100 >= 11"]),
    PluralRule(
      "cy",
      [.zero: "n == 0", .one: "n == 1", .two: "n == 2", .few: "n == 3", .many: "n == 6"]),
  ]
}
