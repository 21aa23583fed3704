extension Article {
  init(_ wire: API.Article) {
    self.init(language: wire.language, title: wire.title, body: wire.body)
  }
}
