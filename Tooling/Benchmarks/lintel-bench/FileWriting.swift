import LintelSupport

/// Creates a file, and any folders that it needs.
func createFile(_ path: String, in root: String, text: String) throws {
  let absolute = Path.join(root, path)
  try Files.createFolders(Path.parent(of: absolute))
  try Files.create(absolute, bytes: Array(text.utf8))
}

func createFiles(_ textByPath: [String: String], in root: String) throws {
  for (path, text) in textByPath { try createFile(path, in: root, text: text) }
}

func replaceFile(_ path: String, in root: String, with text: String) throws {
  var changes = ChangeSet(root: root)
  try changes.write(path, bytes: Array(text.utf8))
  try changes.apply()
}
