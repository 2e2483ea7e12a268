#pragma once

#include <compare>
#include <map>
#include <set>
#include <string>

namespace guimut {

/// Without namespaces, template arguments and parameters. The owner is the function's class, if
/// it is known to have one.
struct FunctionName {
  std::string owner, name;

  auto operator<=>(const FunctionName &) const = default;
};

/// The functions that listeners call, by the keys of their sites.
using SiteHandlers = std::map<std::string, std::set<FunctionName>>;

} // namespace guimut
