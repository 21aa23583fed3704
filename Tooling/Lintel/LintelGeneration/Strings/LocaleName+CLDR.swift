/// What Unicode's CLDR says about parent locales, likely scripts and the older codes of languages.
extension LocaleName {
  /// The locale that each of these regions inherits from, where that is not the bare language.
  static let regionGroups: [String: [String]] = [
    "en-001": words(
      """
      150 ag ai au bb bm bs bw bz cc ck cm cx cy dg dm er fj fk fm gb gd gg gh gi gm
      gs gy hk id ie il im in io je jm ke ki kn ky lc lr ls mg mo ms mt mu mv mw my
      na nf ng nr nu nz pg pk pn pw rw sb sc sd sg sh sl ss sx sz tc tk to tt tv tz
      ug vc vg vu ws za zm zw
      """),
    "en-150": words("at be ch cz de dk ee es fi fr ge hu it lt lv nl no pl pt ro se si sk ua"),
    "es-419": words("ar bo br bz cl co cr cu do ec gt hn jp mx ni pa pe pr py sv us uy ve"),
    "pt-pt": words("ao ch cv fr gq gw lu mo mz st tl"),
    "zh-hk": ["mo"],
  ]

  /// The scripts of each language that has several, with the regions that write each. The first holds everywhere else.
  static let scripts: [String: KeyValuePairs<String, [String]>] = [
    "az": ["latn": [], "arab": ["iq", "ir"], "cyrl": ["ru"]],
    "bs": ["latn": [], "cyrl": []],
    "ff": ["latn": [], "adlm": []],
    "ha": ["latn": [], "arab": ["cm", "sd"]],
    "hi": ["deva": [], "latn": []],
    "iu": ["cans": [], "latn": []],
    "kk": ["cyrl": [], "arab": ["af", "cn", "ir", "mn"]],
    "kok": ["deva": [], "latn": []],
    "ks": ["arab": [], "deva": []],
    "ku": ["latn": [], "arab": ["iq", "ir", "lb"], "cyrl": ["am", "az", "ge", "tm"]],
    "ky": ["cyrl": [], "arab": ["cn"], "latn": ["tr"]],
    "mn": ["cyrl": [], "mong": ["cn"]],
    "mni": ["beng": [], "mtei": []],
    "ms": ["latn": [], "arab": ["cc"]],
    "pa": ["guru": [], "arab": ["pk"]],
    "sat": ["olck": [], "deva": []],
    "sd": ["arab": [], "deva": ["in"]],
    "shi": ["tfng": [], "latn": []],
    "sr": ["cyrl": [], "latn": ["me", "ro", "tr"]],
    "tg": ["cyrl": [], "arab": ["pk"]],
    "ug": ["arab": [], "cyrl": ["kz", "mn"]],
    "uz": ["latn": [], "arab": ["af"], "cyrl": ["cn"]],
    "vai": ["vaii": [], "latn": []],
    "yue": ["hant": [], "hans": ["cn"]],
    "zh": ["hans": [], "hant": words("au bn gb gf hk id mo pa pf ph sr th tw us vn")],
  ]

  /// Other codes of the same language. `nb` has no texts apart from those of `no`.
  static let aliases: [String: String] = [
    "in": "id", "iw": "he", "ji": "yi", "jw": "jv", "mo": "ro", "nb": "no",
    "sh": "sr-latn", "tl": "fil",
  ]

  /// The locales that inherit from another language.
  static let foreignParents: [LocaleName: LocaleName] = [
    LocaleName("nn"): LocaleName("no"),
    LocaleName("hi-latn"): LocaleName("en-in"),
  ]

  /// The locale that stands for its language or its group of regions, where that is not listed itself.
  static let mainLocales: Set<LocaleName> = Set(
    words(
      """
      ar-eg bn-bd ca-es da-dk de-de el-gr en-gb en-us es-es es-mx fa-ir fr-fr hr-hr
      it-it ko-kr ms-my nl-nl pt-br ro-ro ru-ru sv-se sw-tz ta-in tr-tr ur-pk zh-cn zh-tw
      """
    ).map(LocaleName.init))

  /// Each tag that these tables may lead to a listed language, or away from one. A shorter tag comes before a longer one.
  static func tags(around listed: [LocaleName]) -> [String] {
    let codes = listed.map(\.language) + aliases.keys + foreignParents.keys.map(\.language)
    return Set(codes).sorted().flatMap { code in
      let language = LocaleName(code).language
      let own = listed.filter { $0.language == language }
      // Groups of regions make a difference only if some region is listed.
      let hasRegions = own.contains { $0.region != nil }
      let groups = regionGroups.filter { hasRegions && $0.key.hasPrefix(language + "-") }
      let knownScripts = Array(scripts[language] ?? [:])
      var regions = Set(own.compactMap(\.region))
      regions.formUnion(groups.keys.compactMap { LocaleName($0).region })
      regions.formUnion(groups.values.joined())
      regions.formUnion(knownScripts.flatMap(\.value))
      let allScripts = Set(own.compactMap(\.script) + knownScripts.map(\.key))
      let stems = [code] + allScripts.sorted().map { "\(code)-\($0)" }
      return stems.flatMap { stem in [stem] + regions.sorted().map { "\(stem)-\($0)" } }
    }
  }

  private static func words(_ text: String) -> [String] {
    text.split(whereSeparator: \.isWhitespace).map(String.init)
  }
}
