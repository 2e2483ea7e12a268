#include "Analysis/Pair/Names.h"

#include "llvm/ADT/StringExtras.h"

namespace guimut {

NumberedName splitOrdinal(llvm::StringRef name, llvm::StringRef widgetClass) {
  llvm::StringRef numbered = name;
  const bool bracketed = numbered.consume_back("]") || numbered.consume_back(")");
  const llvm::StringRef head = numbered.rtrim("0123456789");
  unsigned ordinal = 0;
  if (numbered.drop_front(head.size()).getAsInteger(10, ordinal))
    return {name};
  const llvm::StringRef stem = head.rtrim("#[(_-.:@ ");
  const bool marked = head.ends_with("#") || (bracketed && head.ends_with("["));
  if (marked || stem.empty() || stem.equals_insensitive(widgetClass))
    return {stem, ordinal};
  return {name};
}

std::string withoutOrdinals(llvm::StringRef text) {
  std::string rest;
  while (!text.empty()) {
    const char letter = text.front();
    text = text.drop_front();
    if ((letter == '#' || letter == '[') && !text.empty() && llvm::isDigit(text.front())) {
      text = text.drop_while(llvm::isDigit);
      text.consume_front("]");
    } else {
      rest += letter;
    }
  }
  return rest;
}

std::string shapeOf(llvm::StringRef text) {
  std::string shape;
  for (size_t index = 0; index < text.size(); ++index)
    if (!llvm::isDigit(text[index]))
      shape += text[index];
    else if (index == 0 || !llvm::isDigit(text[index - 1]))
      shape += '#';
  return shape;
}

} // namespace guimut
