/// One target in the JSON that `swift package dump-package` prints.
struct DumpedTarget: Decodable {
  /// An enum as Swift encodes it: `{"define": {"_0": "DEBUG"}}` has the name `define` and the value `DEBUG`.
  struct EnumCase: Decodable {
    let name: String
    /// The associated values that are strings or lists of strings, in the order of their keys.
    let values: [String]

    init(from decoder: any Decoder) throws {
      let encoded = try [String: [String: Strings]](from: decoder).first
      let associated = encoded?.value ?? [:]
      name = encoded?.key ?? ""
      values = associated.sorted { $0.key < $1.key }.flatMap(\.value.items)
    }
  }

  /// A string or a list of strings. Any other value is an empty list.
  private struct Strings: Decodable {
    let items: [String]

    init(from decoder: any Decoder) {
      if let single = try? String(from: decoder) {
        items = [single]
      } else {
        items = (try? [String](from: decoder)) ?? []
      }
    }
  }

  struct Condition: Decodable {
    let platformNames: [String]?
    let config: String?
    let traits: [String]?
  }

  struct Setting: Decodable {
    let tool: String
    let kind: EnumCase
    let condition: Condition?
  }

  struct Resource: Decodable {
    let path: String
    let rule: EnumCase
  }

  /// A target, product or plugin that the target uses. Each form is a list under one key:
  ///
  /// - `byName` and `target` are `[name, condition]`.
  /// - `product` is `[name, package, aliases, condition]`.
  /// - `plugin` is `[name, package]`.
  struct Dependency: Decodable {
    private enum Form: String, CodingKey {
      case byName, target, product, plugin
    }

    let name: String
    let isProduct: Bool
    private(set) var package: String?
    private(set) var aliases: [String: String]?
    private(set) var condition: Condition?

    init(from decoder: any Decoder) throws {
      let forms = try decoder.container(keyedBy: Form.self)
      let form = forms.allKeys.first ?? .byName
      var fields = try forms.nestedUnkeyedContainer(forKey: form)
      name = try fields.decode(String.self)
      isProduct = form == .product
      if isProduct || form == .plugin {
        package = try fields.decodeIfPresent(String.self)
      }
      if isProduct {
        aliases = try fields.decodeIfPresent([String: String].self)
      }
      condition = try fields.decodeIfPresent(Condition.self)
    }
  }

  let name: String
  let type: String
  let path: String?
  let sources: [String]?
  let exclude: [String]?
  let resources: [Resource]?
  let dependencies: [Dependency]
  let pluginUsages: [Dependency]?
  let settings: [Setting]?
  let packageAccess: Bool?
  let pkgConfig: String?
}
