#include "Strengthen/Write/SetUp.h"

#include "Strengthen/Write/Includes.h"
#include "Support/Text.h"

namespace guimut {

/// As in `QVERIFY(button)`, where later lines use the button.
static bool guardsPointer(const TestStatement &statement, const std::set<std::string> &needed) {
  llvm::StringRef argument = llvm::StringRef(statement.text).split('(').second;
  argument = argument.take_until([](char letter) { return letter == ',' || letter == ')'; }).trim();
  argument.consume_back(" != nullptr");
  return statement.isCheck && needed.contains(argument.str()) &&
         !llvm::StringRef(statement.text).contains("COMPARE");
}

void addSetUp(llvm::ArrayRef<TestStatement> statements, bool keepsLookUps, Lines &lines) {
  const TestPlace &place = lines.place;
  std::set<std::string> needed;
  for (const Piece &piece : lines.code.pieces)
    needed.merge(identifiersIn(piece.text));
  std::vector<Piece> setUp;
  for (const TestStatement &statement : llvm::reverse(statements)) {
    auto isNeeded = [&](const std::string &name) { return needed.contains(name); };
    if ((statement.isPure || (statement.isLookUp && !keepsLookUps)) &&
        llvm::none_of(statement.declared, isNeeded) && !guardsPointer(statement, needed)) {
      lines.code.hasPlainerForm |= !statement.isPure;
      continue;
    }
    // An unused variable would bring a warning.
    const llvm::StringRef text =
        statement.withoutVariable.empty() || llvm::any_of(statement.declared, isNeeded)
            ? statement.text
            : statement.withoutVariable;
    needed.merge(identifiersIn(text));
    const llvm::StringRef own = text.take_front(text.size() - text.ltrim().size());
    std::string moved =
        lines.indentation + replaced(text.ltrim(), "\n" + own.str(), "\n" + lines.indentation);
    setUp.insert(setUp.begin(),
                 {.text = (place.window ? lines.layout.spaced(withoutUsedScopes(moved, *place.file))
                                        : moved) +
                          lines.layout.lineBreak,
                  .isCopied = !place.window,
                  .role = Piece::SetUp});
  }
  std::set<std::string> made;
  for (const Piece &piece : setUp)
    if (!place.window && llvm::StringRef(piece.text).contains('='))
      made.merge(identifiersIn(llvm::StringRef(piece.text).split('=').first));
  for (const std::string &statement : place.place->tidying)
    if (llvm::any_of(identifiersIn(statement),
                     [&](const std::string &name) { return made.contains(name); }))
      lines.code.pieces.push_back({.text = lines.indentation + statement + lines.layout.lineBreak,
                                   .isCopied = true,
                                   .role = Piece::Tidying});
  lines.code.pieces.insert(lines.code.pieces.begin(), setUp.begin(), setUp.end());
  if (place.window)
    for (const std::string &header : includesFor(*place.window, *place.file))
      lines.code.headers.insert(header);
}

} // namespace guimut
