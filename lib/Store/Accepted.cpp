#include "Store/Accepted.h"

#include "Support/Error.h"
#include "Support/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

#include <map>

namespace guimut {

static constexpr llvm::StringLiteral formatName = "# guimut-accepted";
static constexpr llvm::StringLiteral formatVersion = "1";
static constexpr llvm::StringLiteral separator = ": ";

/// Never empty, and with nothing in it that would end the field or make the line a comment.
static std::string spelledField(llvm::StringRef text) {
  const std::string field = replaced(printable(text.trim()), separator, ":\\x20");
  return field.empty() ? "-" : field.starts_with("#") ? "\\x23" + field.substr(1) : field;
}

std::string acceptedSpellingOf(llvm::StringRef file) { return spelledField(file); }

AcceptedFile newAcceptedFile() {
  return {"# The faults that this project's tests are known to miss. `guimut accept` writes this "
          "file,\n"
          "# and `guimut run --fail-on-new` fails for any other miss. Comments stay with their "
          "lines.\n",
          "",
          {}};
}

AcceptedEntry acceptedEntryOf(const Mutant &mutant) {
  const Site &site = *mutant.site;
  return {spelledField(site.location.file), spelledField(site.function), spelledField(site.widget),
          replaced(spelledField(mutant.description), "[", "\\x5b"), mutant.id};
}

std::string AcceptedEntry::line() const {
  return llvm::join_items(separator, file, function, widget, description) + " [" + id + "]";
}

static std::optional<AcceptedEntry> parseEntry(llvm::StringRef line) {
  static const llvm::Regex ending("^([^[]+) \\[([[:alnum:]_]+-[[:xdigit:]]{8})\\]([ \t]*#.*)?$");
  llvm::SmallVector<llvm::StringRef> fields, parts;
  line.split(fields, separator, /*MaxSplit=*/3);
  if (fields.size() != 4 || !ending.match(fields[3], &parts))
    return std::nullopt;
  return AcceptedEntry{fields[0].trim().str(), fields[1].trim().str(), fields[2].trim().str(),
                       parts[1].trim().str(),  parts[2].str(),         "",
                       parts[3].trim().str()};
}

static std::string whyNoEntry(llvm::StringRef line) {
  if (line.contains('\0'))
    return "this text is not UTF-8; save the file in that encoding";
  for (const char *marker : {"<<<<<<<", "=======", "|||||||", ">>>>>>>"})
    if (line.starts_with(marker))
      return "a merge has left its conflict here; delete the markers and keep the lines of both "
             "sides, which `guimut accept` then tidies";
  return "this is no entry of the form 'FILE: FUNCTION: WIDGET: CHANGE [ID]'; mend or delete the "
         "line";
}

llvm::Expected<AcceptedFile> parseAccepted(llvm::StringRef text, llvm::StringRef name) {
  text.consume_front("\xef\xbb\xbf");

  AcceptedFile file;
  std::string comments;
  bool hasVersion = false;
  unsigned number = 0;
  for (llvm::StringRef line : llvm::split(text, '\n')) {
    const std::string place = name.str() + ":" + std::to_string(++number) + ": ";
    line = line.trim();
    if (llvm::StringRef version = line; version.consume_front(formatName)) {
      if (version.trim() != formatVersion)
        return makeError(place + "this guimut reads only version " + formatVersion +
                         " of the file, not '" + version.trim() + "'");
      hasVersion = true;
    } else if (line.starts_with("#")) {
      comments += line.str() + "\n";
    } else if (line.empty()) {
      if (file.entries.empty())
        file.opening += std::exchange(comments, "");
    } else if (std::optional<AcceptedEntry> entry = parseEntry(line)) {
      entry->commentsAbove = std::exchange(comments, "");
      file.entries.push_back(std::move(*entry));
    } else {
      return makeError(place + whyNoEntry(line));
    }
  }
  if (!hasVersion)
    return makeError(name + " lacks its first line, '" + formatName + " " + formatVersion +
                     "'; add that, or delete the file and run `guimut accept`");
  (file.entries.empty() ? file.opening : file.closing) += comments;
  return file;
}

llvm::Expected<AcceptedFile> readAccepted(const fs::path &path) {
  const std::string name = fs::proximate(path);
  if (!fs::exists(path))
    return makeError(
        "there is no " + name +
        "; to make it, run a campaign without --fail-on-new, and then `guimut accept`");
  llvm::Expected<std::string> text = readFile(path);
  if (!text)
    return text.takeError();
  return parseAccepted(*text, name);
}

std::string formatAccepted(AcceptedFile file) {
  std::map<std::string, AcceptedEntry> sorted;
  for (AcceptedEntry &entry : file.entries)
    if (const auto [known, isNew] = sorted.try_emplace(entry.line(), entry); !isNew)
      known->second.takeCommentsOf(entry);
  std::string text = (formatName + " " + formatVersion + "\n" + file.opening).str();
  text += sorted.empty() ? "" : "\n";
  for (const auto &[line, entry] : sorted)
    text += entry.commentsAbove + line + (entry.commentAfter.empty() ? "" : " ") +
            entry.commentAfter + "\n";
  return text + file.closing;
}

void AcceptedEntry::takeCommentsOf(const AcceptedEntry &other) {
  if (!llvm::StringRef(commentsAbove).contains(other.commentsAbove))
    commentsAbove += other.commentsAbove;
  if (!llvm::StringRef(commentAfter).contains(other.commentAfter))
    commentAfter += (commentAfter.empty() ? "" : " ") + other.commentAfter;
}

} // namespace guimut
