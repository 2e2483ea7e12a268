#include "Report/Terminal.h"

#include "Platform/Terminal.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/Unicode.h"

namespace guimut {

static TextStyle styleOfStream(StandardStream stream) {
  const std::optional<unsigned> columns = terminalColumns(stream);
  if (!columns || llvm::StringRef(getenv("TERM")) == "dumb")
    return {};
  constexpr unsigned usualColumns = 80;
  return {llvm::StringRef(getenv("NO_COLOR")).empty(), *columns ? *columns : usualColumns};
}

TextStyle TextStyle::forStandardOutput() { return styleOfStream(StandardStream::Output); }
TextStyle TextStyle::forStandardError() { return styleOfStream(StandardStream::Error); }

std::string TextStyle::paint(Colour wanted, llvm::StringRef text) const {
  static constexpr const char *codes[] = {"", "1", "2", "31", "32", "33", "36"};
  if (!colour || wanted == Colour::Plain || text.empty())
    return printable(text);
  return std::string("\033[") + codes[static_cast<int>(wanted)] + "m" + printable(text) + "\033[0m";
}

std::string printableLine(llvm::StringRef line) {
  line.consume_back("\r");
  return printable(llvm::join(llvm::to_vector(llvm::split(line, '\t')), "    "));
}

static unsigned characterWidth(llvm::StringRef character) {
  return character.size() == 1 ? 1 : std::max(0, llvm::sys::unicode::columnWidthUTF8(character));
}

static llvm::StringRef firstCharacter(llvm::StringRef text) {
  return text.take_front(llvm::getNumBytesForUTF8(text.front()));
}

unsigned displayWidth(llvm::StringRef text) {
  unsigned width = 0;
  for (; !text.empty(); text = text.drop_front(firstCharacter(text).size()))
    width += characterWidth(firstCharacter(text));
  return width;
}

std::string shortened(llvm::StringRef text, unsigned columns) {
  std::string whole = printable(text);
  if (displayWidth(whole) <= columns)
    return whole;
  size_t end = 0;
  for (unsigned width = 0;;) {
    const llvm::StringRef character = firstCharacter(llvm::StringRef(whole).drop_front(end));
    width += characterWidth(character);
    if (width >= columns)
      return whole.substr(0, end) + "…";
    end += character.size();
  }
}

TextTable::TextTable(std::string alignments, std::vector<Cell> heading)
    : alignments(std::move(alignments)) {
  for (Cell &cell : heading)
    cell.colour = Colour::Bold;
  addRow(std::move(heading));
}

std::string TextTable::render(const TextStyle &style) const {
  constexpr unsigned gap = 2;
  std::vector<unsigned> widths(alignments.size());
  for (const Row &row : rows)
    for (auto [width, cell] : llvm::zip(widths, row.cells))
      width = std::max(width, displayWidth(printable(cell.text)));

  std::string text;
  for (const Row &row : rows) {
    std::string line;
    if (row.cells.empty())
      line = std::string(widths.front() + gap, ' ') + style.paint(Colour::Dim, row.remark);
    for (auto [width, alignment, cell] : llvm::zip(widths, alignments, row.cells)) {
      const std::string padding(width - displayWidth(printable(cell.text)), ' ');
      const std::string painted = style.paint(cell.colour, cell.text);
      line += alignment == 'r' ? padding + painted : painted + padding;
      line.append(gap, ' ');
    }
    text += llvm::StringRef(line).rtrim(' ');
    text += '\n';
  }
  return text;
}

} // namespace guimut
