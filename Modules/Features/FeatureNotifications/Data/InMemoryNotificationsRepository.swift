/// Holds what it is given, which in the app is nothing. Replace it with the feature's real source of data.
struct InMemoryNotificationsRepository: NotificationsRepository {
  var stored: [NotificationsItem] = []

  func items() -> [NotificationsItem] { stored }
}
