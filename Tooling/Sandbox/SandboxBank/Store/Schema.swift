enum Schema {
  /// A document's `seq` is its place in commit order, which is what a cursor holds. One with no body is a tombstone.
  /// Its `shelf` is the name of its collection. A posting's legs sum to zero in each currency.
  static let migrations: [String] = [
    """
    CREATE TABLE documents (
      seq INTEGER PRIMARY KEY AUTOINCREMENT, owner TEXT NOT NULL, shelf TEXT NOT NULL, id TEXT NOT NULL,
      position INTEGER NOT NULL, replaces TEXT, body TEXT, UNIQUE (owner, shelf, id));
    CREATE INDEX documents_by_seq ON documents (owner, shelf, seq);
    CREATE TABLE postings (id INTEGER PRIMARY KEY, is_history INTEGER NOT NULL, line TEXT NOT NULL);
    CREATE TABLE legs (
      posting INTEGER NOT NULL REFERENCES postings, account TEXT NOT NULL, currency TEXT NOT NULL, minor INTEGER NOT NULL);
    CREATE TABLE jobs (
      owner TEXT NOT NULL, kind TEXT NOT NULL, subject TEXT NOT NULL, due INTEGER NOT NULL, UNIQUE (owner, kind, subject));
    CREATE INDEX jobs_by_due ON jobs (due);
    """
  ]
}
