#include "Workspace/Snapshot.h"

#include "Platform/Disk.h"
#include "Support/Error.h"
#include "Support/FileTree.h"
#include "Workspace/Digests.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <set>

namespace guimut {
namespace {

constexpr const char *listFormat = "guimut-snapshot 1";

std::string contentOf(const fs::path &path, const FileStatus &entry) {
  std::error_code gone;
  return entry.isLink()   ? fs::read_symlink(path, gone).native()
         : entry.isFile() ? digestOfPath(path)
                          : "";
}

bool isIgnored(const std::string &path, Snapshot::Scope scope) {
  return scope == Snapshot::Scope::Tests &&
         (isBookkeeping(path) || isObjectFile(path) || path.ends_with(".o.d"));
}

} // namespace

bool isBookkeeping(llvm::StringRef path) {
  return path.contains("__pycache__") || path.contains("Testing/Temporary") ||
         path.ends_with("/Testing") || path.ends_with(".gcda") || path.ends_with(".profraw") ||
         path.ends_with(".lit_test_times.txt") || path.ends_with(".ninja_log") ||
         path.ends_with(".ninja_deps");
}

bool Snapshot::load() {
  known.clear();
  const std::string text = readFileOrEmpty(store / "list");
  const auto [header, body] = llvm::StringRef(text).split('\n');
  llvm::StringRef boot = header;
  if (!boot.consume_front(llvm::formatv("{0} {1} ", listFormat, digest(body)).str()))
    return false;
  takenSinceBoot = boot == bootId();
  for (llvm::StringRef rest = body; !rest.empty();) {
    auto next = [&] {
      const llvm::StringRef field = rest.take_front(rest.find('\0'));
      rest = rest.substr(field.size() + 1);
      return field;
    };
    Entry &entry = known[next().str()];
    entry.content = next();
    next().getAsInteger(10, entry.mode);
    for (int64_t *number : {&entry.size, &entry.modified, &entry.changed})
      next().getAsInteger(10, *number);
  }
  return true;
}

llvm::Error Snapshot::save() const {
  std::string body;
  for (const auto &[path, entry] : known)
    body += llvm::join_items('\0', path, entry.content, llvm::utostr(entry.mode),
                             llvm::itostr(entry.size), llvm::itostr(entry.modified),
                             llvm::itostr(entry.changed), "");
  return writeFile(store / "list",
                   llvm::join_items(" ", listFormat, digest(body), bootId()) + "\n" + body);
}

llvm::Error Snapshot::keepCopy(const std::string &path, const Entry &entry) const {
  const fs::path copy = store / entry.content;
  if (const FileStatus kept = statusOf(copy);
      kept.exists() && kept.size == entry.size &&
      (takenSinceBoot || digestOfPath(copy) == entry.content))
    return llvm::Error::success();
  std::error_code problem;
  fs::remove(copy, problem);
  if (fs::copy_file(tree / path, copy, problem))
    return llvm::Error::success();
  if (llvm::Error full = checkSpace(store, problem.message()))
    return full;
  return makeError("cannot copy " + (tree / path).string() + ": " + problem.message());
}

llvm::Error Snapshot::take() {
  std::map<std::string, Entry> present;
  bool changed = !takenSinceBoot;
  fs::create_directories(store);
  walkTree(tree, [&](const std::string &path, const FileStatus &status) {
    present[path] = {status};
    return true;
  });
  for (auto &[path, entry] : present) {
    const auto listed = known.find(path);
    if (takenSinceBoot && listed != known.end() && listed->second.mode == entry.mode &&
        (entry.isFolder() || listed->second.changed == entry.changed)) {
      entry.content = listed->second.content;
      continue;
    }
    changed = true;
    entry.content = contentOf(tree / path, entry);
    if (entry.isFile() && !entry.content.empty() && !isObjectFile(path))
      if (llvm::Error failure = keepCopy(path, entry))
        return failure;
  }
  if (!changed && present.size() == known.size())
    return llvm::Error::success();
  known = std::move(present);
  takenSinceBoot = true;
  if (llvm::Error failure = save())
    return failure;
  std::set<std::string> needed = {"list"};
  for (const auto &[path, entry] : known)
    needed.insert(entry.content);
  for (const fs::path &copy : fs::directory_iterator(store))
    if (!needed.contains(copy.filename()))
      removeTree(copy);
  return llvm::Error::success();
}

void Snapshot::discard() {
  removeTree(store);
  removeTree(tree);
  known.clear();
  takenSinceBoot = false;
}

bool Snapshot::isAsListed(const std::string &path, const Entry &listed, const FileStatus &found,
                          Scope scope) const {
  if (listed.mode != found.mode || found.isFolder())
    return listed.mode == found.mode;
  if (found.isFile() && (listed.size != found.size || listed.modified != found.modified))
    return false;
  return ((takenSinceBoot || scope == Scope::Tests) && listed.changed == found.changed) ||
         listed.content == contentOf(tree / path, found);
}

bool Snapshot::matches(Scope scope) const {
  size_t seen = 0;
  bool same = true;
  walkTree(tree, [&](const std::string &path, const FileStatus &found) {
    const auto listed = known.find(path);
    if (!isIgnored(path, scope)) {
      same = same && listed != known.end() && isAsListed(path, listed->second, found, scope);
      ++seen;
    }
    return same;
  });
  return same && seen == static_cast<size_t>(llvm::count_if(known, [&](const auto &listed) {
                   return !isIgnored(listed.first, scope);
                 }));
}

llvm::Error Snapshot::putBack(const std::string &path, const Entry &listed) const {
  const fs::path place = tree / path;
  const FileStatus found = statusOf(place);
  if (!found.hasTypeOf(listed) || contentOf(place, found) != listed.content) {
    removeTree(place);
    if (listed.isFolder()) {
      fs::create_directories(place);
    } else if (listed.isLink()) {
      fs::create_symlink(listed.content, place);
    } else if (listed.isPipe()) {
      makePipe(place);
    } else if (!listed.isFile() || isObjectFile(path)) {
      return llvm::Error::success();
    } else if (digestOfPath(store / listed.content) == listed.content) {
      fs::copy_file(store / listed.content, place);
    } else {
      return makeError("the workspace in " + tree.string() +
                       " is damaged; run again, and guimut makes it anew");
    }
  }
  if (!listed.isLink())
    applyStatus(place, listed);
  return llvm::Error::success();
}

llvm::Expected<bool> Snapshot::restore(Scope scope) const {
  if (matches(scope))
    return false;
  // A folder comes before what is in it.
  for (const auto &[path, listed] : known)
    if ((listed.isFolder() || !isIgnored(path, scope)) &&
        !isAsListed(path, listed, statusOf(tree / path), scope))
      if (llvm::Error failure = putBack(path, listed))
        return failure;
  walkTree(tree, [&](const std::string &path, const FileStatus &) {
    const bool stays = known.contains(path) || isIgnored(path, scope);
    if (!stays)
      removeTree(tree / path);
    return stays;
  });
  return true;
}

} // namespace guimut
