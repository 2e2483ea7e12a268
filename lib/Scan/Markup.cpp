#include "Scan/Markup.h"

#include "Support/Error.h"

namespace guimut {
namespace {

struct DepthCheck : pugi::xml_tree_walker {
  bool for_each(pugi::xml_node &) override { return depth() < Markup::deepestNesting; }
};

} // namespace

llvm::Expected<std::unique_ptr<Markup>> Markup::read(const fs::path &root,
                                                     const std::string &file) {
  auto markup = std::make_unique<Markup>();
  markup->name = file;
  std::error_code unreadable;
  if (fs::file_size(root / file, unreadable) > largestSize && !unreadable)
    return makeError(file + " is larger than the limit of " + llvm::Twine(largestSize >> 20) +
                     " MB");
  if (llvm::Error failure = readFile(root / file).moveInto(markup->bytes))
    return failure;
  markup->lineStarts.push_back(0);
  for (size_t at = 0; at < markup->bytes.size(); ++at)
    if (markup->bytes[at] == '\n')
      markup->lineStarts.push_back(at + 1);
  // Read as bytes whatever the file declares, so that offsets are those of the file.
  const pugi::xml_parse_result parsed = markup->document.load_buffer(
      markup->bytes.data(), markup->bytes.size(), pugi::parse_default, pugi::encoding_utf8);
  if (!parsed)
    return makeError(file + ":" + llvm::Twine(markup->locate(parsed.offset).line) + ": " +
                     parsed.description());
  if (DepthCheck check; !markup->document.traverse(check))
    return makeError(file + " nests deeper than the limit of " + llvm::Twine(deepestNesting));
  return markup;
}

Location Markup::locate(pugi::xml_node element) const { return locate(element.offset_debug() - 1); }

Location Markup::extentOf(pugi::xml_node element) const {
  Location extent = locate(element);
  while (element && element.next_sibling().type() != pugi::node_element)
    element = element.next_sibling() ? element.next_sibling() : element.parent();
  extent.endLine =
      element ? std::max(extent.line, locate(element.next_sibling()).line - 1) : whole().endLine;
  return extent;
}

Location Markup::locate(size_t begin) const {
  const auto next = std::ranges::upper_bound(lineStarts, begin);
  const size_t end = std::min(bytes.find_first_of(">\r\n", begin), bytes.size()) + 1;
  const unsigned line = next - lineStarts.begin();
  return {name, line, static_cast<unsigned>(begin - next[-1] + 1), line,
          static_cast<unsigned>(end - next[-1] + 1)};
}

} // namespace guimut
