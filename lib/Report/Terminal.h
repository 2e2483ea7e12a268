#pragma once

#include "Support/Text.h"

#include <string>
#include <vector>

namespace guimut {

enum class Colour { Plain, Bold, Dim, Red, Green, Yellow, Cyan };

struct TextStyle {
  /// Colour for a terminal that shows it, unless NO_COLOR is set, and that terminal's width.
  static TextStyle forStandardOutput();
  static TextStyle forStandardError();

  /// The text as `printable` gives it, in that colour if the terminal shows any.
  std::string paint(Colour wanted, llvm::StringRef text) const;

  bool colour = false;
  /// Zero unless the output is a terminal that can redraw a line.
  unsigned columns = 0;
};

/// A line of code or of a log, whose tabs and carriage return are layout and not text.
std::string printableLine(llvm::StringRef line);

/// How many columns printable text takes.
unsigned displayWidth(llvm::StringRef text);

/// Printable text of at most that many columns, with an ellipsis for what is cut from its end.
std::string shortened(llvm::StringRef text, unsigned columns);

/// Text in columns as wide as their widest cell. The first row is the heading.
class TextTable {
public:
  struct Cell {
    Cell(std::string text, Colour colour = Colour::Plain) : text(std::move(text)), colour(colour) {}
    Cell(const char *text) : text(text) {}
    std::string text;
    Colour colour = Colour::Plain;
  };

  /// `alignments` has an 'l' or an 'r' for each column.
  TextTable(std::string alignments, std::vector<Cell> heading);
  void addRow(std::vector<Cell> cells) { rows.push_back({std::move(cells), ""}); }
  /// A line that starts at the second column and is as long as it likes.
  void addRemark(std::string text) { rows.push_back({{}, std::move(text)}); }
  std::string render(const TextStyle &style) const;

private:
  struct Row {
    std::vector<Cell> cells;
    std::string remark;
  };
  std::string alignments;
  std::vector<Row> rows;
};

} // namespace guimut
