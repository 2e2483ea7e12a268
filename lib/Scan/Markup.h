#pragma once

#include "Model/Site.h"
#include "Support/Files.h"

#include <pugixml.hpp>

namespace guimut {

/// A form or a resource in XML, which knows where its elements stand.
class Markup {
public:
  static constexpr size_t largestSize = 32 << 20;
  static constexpr int deepestNesting = 500;

  static llvm::Expected<std::unique_ptr<Markup>> read(const fs::path &root,
                                                      const std::string &file);

  pugi::xml_node top() const { return document.document_element(); }

  /// The span of the element's opening tag.
  Location locate(pugi::xml_node element) const;
  /// From the element's line to the last before the next one that is not inside it.
  Location extentOf(pugi::xml_node element) const;
  Location whole() const { return {name, 1, 1, static_cast<unsigned>(lineStarts.size()) + 1, 1}; }

  const std::string &file() const { return name; }

private:
  Location locate(size_t begin) const;

  std::string name;
  std::string bytes;
  std::vector<size_t> lineStarts;
  pugi::xml_document document;
};

} // namespace guimut
