/// One method of the generated app, with a body of ordinary app code.
struct SampleMethod {
  enum Job: CaseIterable {
    case loading, layout, grouping, alert
  }

  let name: String
  let access: String
  /// The type that it works on.
  let model: String
  let noun: String
  /// The name of a string, a colour and an event of `Shared`.
  let key: String

  func text(_ job: Job) -> String {
    switch job {
    case .loading: loading
    case .layout: layout
    case .grouping: grouping
    case .alert: alert
    }
  }

  private var loading: String {
    #"""
        /// Asks the server for one page. It is important that the reply is handled on the main queue.
        ///
        /// - Parameter completion: Called once, even if the request fails.
        \#(access)func \#(name)(page: Int, completion: @escaping (Result<[\#(model)], Error>) -> Void) {
            guard let url = URL(string: "https://example.com/\#(key)?page=\(page)") else { return }
            URLSession.shared.dataTask(with: url) { data, _, error in
                if let error {
                    Analytics.shared.track(.\#(key), properties: ["code": (error as NSError).code])
                    return completion(.failure(error))
                }
                let titles = (try? JSONDecoder().decode([String].self, from: data ?? Data())) ?? []
                DispatchQueue.main.async {
                    completion(.success(titles.map { \#(model)(title: $0.as\#(noun)Title) }))
                }
            }.resume()
        }

    """#
  }

  private var layout: String {
    #"""
        private func \#(name)(in container: UIView, animated: Bool = true) {
            let label\#(noun) = UILabel()
            label\#(noun).text = Strings.\#(key)
            label\#(noun).textColor = Theme.\#(key)()
            container.apply\#(noun)Style(cornerRadius: 12)
            container.addSubview(label\#(noun))
            // The margin is the design's, and does not grow with the text.
            NSLayoutConstraint.activate([
                label\#(noun).leadingAnchor.constraint(equalTo: container.leadingAnchor, constant: 16),
                label\#(noun).centerYAnchor.constraint(equalTo: container.centerYAnchor),
            ])
            UIView.animate(withDuration: animated ? 0.25 : 0) {
                container.layoutIfNeeded()
            }
        }

    """#
  }

  private var grouping: String {
    #"""
        /// Groups the records that are still open.
        \#(access)func \#(name)<Key: Hashable>(_ items: [\#(model)], by key: (\#(model)) -> Key) -> [Key: Int] {
            var counts: [Key: Int] = [:]
            for item in items where !item.title.isEmpty {
                switch item.status {
                case .pending, .active:
                    counts[key(item), default: 0] += 1
                case .closed:
                    #if DEBUG
                    print("Skipped \(item.id) of \(items.count)")
                    #endif
                }
            }
            return counts
        }

    """#
  }

  private var alert: String {
    #"""
        @MainActor
        func \#(name)(_ item: \#(model)?, from presenter: UIViewController) async {
            guard let item, item.status != .closed else {
                return
            }

            let alert = UIAlertController(title: Strings.\#(key), message: item.title, preferredStyle: .alert)
            let action = UIAlertAction(title: item.title, style: .default) { [weak presenter] _ in
                /* The choice is remembered,
                   so the question is asked once. */
                UserDefaults.standard.set(true, forKey: "has\#(noun)")
                presenter?.dismiss(animated: true)
            }
            alert.addAction(action)
            presenter.present(alert, animated: true)
        }

    """#
  }
}
