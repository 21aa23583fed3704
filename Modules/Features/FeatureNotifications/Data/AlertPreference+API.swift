extension AlertPreference {
  init(_ wire: API.AlertPreference) {
    self.init(id: wire.id, isOn: wire.isOn, changedAt: wire.changedAt)
  }
}
