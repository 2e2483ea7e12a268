#pragma once

#include "Strengthen/Check.h"
#include "Strengthen/TestIndex.h"
#include "Strengthen/ToolkitAssertions.h"
#include "Strengthen/Write/Style.h"

namespace guimut {

/// One statement, or the head or the end of one, as whole lines.
struct Piece {
  enum Role { Step, SetUp, Tidying, CallOfSetUp };

  std::string text;
  /// The checks that need it. With none, all of its block do.
  CheckList checks = {};
  /// For a check: what it asserts, as one condition.
  std::string condition = {};
  /// It is a copy of the user's own code, and stays as they laid it out.
  bool isCopied = false;
  Role role = Step;
};

std::string textOf(llvm::ArrayRef<Piece> pieces);

struct BlockCode {
  /// In a test as it is: what goes to the place before, to watch what happens between the two.
  std::vector<Piece> watching;
  /// For a trial they start with its set-up.
  std::vector<Piece> pieces;
  /// Definitions that it needs, which go after the includes.
  std::vector<std::string> helpers;
  /// A function that it has in common with others, which goes before the first of them.
  std::vector<Piece> sharedSetUp;
  /// With their quotes or brackets.
  std::set<std::string> headers;
  /// It could be written more plainly, if it fails like this.
  bool hasPlainerForm = false;
};

struct WritingOptions {
  const ToolkitAssertions &toolkit;
  /// For tests without a known framework.
  std::string macro = {};
  /// Blocks that have failed with the tests' own helpers, or apart from their test.
  std::set<Block> plainBlocks = {};
  bool sharesSetUp = true;
};

/// The code of a block as it grows, in the style of its file.
class Lines {
public:
  Lines(const TestPlace &place, const WritingOptions &options, bool isNewFunction);

  Piece line(const std::string &text, const std::string &at) const;
  void addLine(const std::string &text) { code.pieces.push_back(line(text, indentation)); }
  /// The names are between spaces.
  void addHeaders(llvm::StringRef names);
  /// Takes them as the probe gives them (Protocol/Inspection.h).
  void addStatements(llvm::StringRef statements);
  void addCheck(const std::string &statement, const std::string &condition);
  /// For a check in a loop. Where the framework can, a failure prints the expression `name`.
  void addCheckOf(const std::string &name, const std::string &condition);
  /// Takes lines with a tab for each level, and the brace of a function on a line of its own.
  void addHelper(llvm::StringRef definition);
  void openLoop(const std::string &declaration, const std::string &list);
  void openBlock();
  /// Or a loop.
  void closeBlock();
  /// Ends those that statements have left open.
  void closeLambdas();
  std::string literal(const std::string &text, bool isCompared = false) const;

  const TestPlace &place;
  const Layout layout;
  const Macros macros;
  BlockCode code;
  std::string indentation;
  /// The checks that are being written.
  CheckList owners;

private:
  const ToolkitAssertions &toolkit;
  unsigned openLambdas = 0;
  /// For Catch: what the open loop prints already.
  std::set<std::string> printed;
};

} // namespace guimut
