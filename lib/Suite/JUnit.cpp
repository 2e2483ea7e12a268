#include "Suite/JUnit.h"

#include "Support/Error.h"
#include "Support/Text.h"

#include <pugixml.hpp>

namespace guimut {

llvm::Expected<std::vector<std::string>> readJUnitFailures(const fs::path &path) {
  pugi::xml_document document;
  if (const pugi::xml_parse_result parsed = document.load_file(path.c_str()); !parsed)
    return makeError(parsed.description());
  if (!document.select_node("//testsuite | //testsuites | //testcase"))
    return makeError("it has no <testsuite>");
  std::vector<std::string> cases;
  for (const pugi::xpath_node &failed : document.select_nodes("//testcase[failure or error]"))
    cases.push_back(validUtf8(failed.node().attribute("name").as_string("unnamed")));
  if (cases.empty())
    for (const pugi::xpath_node &failed :
         document.select_nodes("//testsuite[@failures > 0 or @errors > 0]"))
      cases.push_back(validUtf8(failed.node().attribute("name").as_string("unnamed")));
  return cases;
}

} // namespace guimut
