/// A project's dictionary of build settings is searched in place, since few of them are ever asked for.
extension PropertyValue: SettingsLevel {
  func assignments(of name: String) -> [SettingAssignment] {
    var found: [SettingAssignment] = []
    for (key, value) in pairs where key.isKey(ofSetting: name) {
      let text = value.text ?? value.elements.compactMap(\.text).joined(separator: " ")
      found.append(SettingAssignment(key: key.text ?? name, value: text))
    }
    return found.count > 1 ? found.inOrderOfPrecedence : found
  }
}
