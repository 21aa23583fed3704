import LintelManifest
import LintelSupport

/// Recognizes the common open-source licenses by phrases of their texts.
enum LicenseText {
  private static let bsd: String = "redistribution and use in source and binary forms"

  /// Each license with the phrases that it must have. In each family, the first that fits is taken.
  private static let families: [KeyValuePairs<String, [String]>] = [
    [
      "Apache-2.0 WITH Swift-exception": [
        "apache license version 2 0",
        "runtime library exception to the apache",
      ],
      "Apache-2.0": ["apache license version 2 0"],
    ],
    [
      "MIT": [
        "permission is hereby granted free of charge to any person obtaining a copy",
        "sublicense and or sell",
      ]
    ],
    [
      "BSD-4-Clause": [bsd, "all advertising materials"],
      "BSD-3-Clause": [bsd, "endorse or promote"],
      "BSD-2-Clause": [bsd, "redistributions in binary form must reproduce"],
    ],
    ["ISC": ["distribute this software for any purpose with or without fee is hereby granted provided that"]],
    ["Zlib": ["altered source versions must be plainly marked"]],
    ["BSL-1.0": ["boost software license version 1 0"]],
    ["MPL-2.0": ["mozilla public license version 2 0"]],
    ["Unlicense": ["free and unencumbered software released into the public domain"]],
    ["CC0-1.0": ["cc0 1 0 universal"]],
    ["AGPL-3.0-only": ["gnu affero general public license version 3 19 november 2007"]],
    ["LGPL-3.0-only": ["gnu lesser general public license version 3 29 june 2007"]],
    ["LGPL-2.1-only": ["gnu lesser general public license version 2 1 february 1999"]],
    ["GPL-3.0-only": ["gnu general public license version 3 29 june 2007"]],
    ["GPL-2.0-only": ["gnu general public license version 2 june 1991"]],
  ]

  /// Phrases of added clauses that take rights away from a license.
  private static let restrictions: [String] = [
    "commons clause", "good not evil", "business source license",
  ]

  /// All the licenses that a file holds, or nil if it has none that is known here.
  static func recognize(_ text: String) -> LicenseExpression? {
    let plain = normalized(text)
    guard !restrictions.contains(where: plain.mentions) else { return nil }
    let names = families.compactMap { family in
      family.first { $0.value.allSatisfy(plain.mentions) }?.key
    }
    return names.isEmpty ? nil : .combining(names.compactMap(LicenseExpression.init))
  }

  /// The letters and digits of the text in lower case, with one space between words.
  private static func normalized(_ text: String) -> [UInt8] {
    let letters = UInt8(ascii: "a")...UInt8(ascii: "z")
    let digits = UInt8(ascii: "0")...UInt8(ascii: "9")
    let bytes = text.asciiLowercased.utf8
    let words = bytes.split { !letters.contains($0) && !digits.contains($0) }
    return Array(words.joined(separator: " ".utf8))
  }
}

extension LicenseExpression {
  /// Texts do not say whether there is a choice between them, so each is taken to apply.
  static func combining(_ licenses: [LicenseExpression]) -> LicenseExpression {
    let distinct = licenses.unique()
    return distinct.count == 1 ? distinct[0] : .all(distinct)
  }
}
