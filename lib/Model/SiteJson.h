#pragma once

#include "Model/Json.h"
#include "Model/Site.h"

namespace guimut {

llvm::json::Object describeLocation(const Location &location);
bool readLocation(const llvm::json::Value &value, Location &location, llvm::json::Path path);

/// The fields that users see of a site.
llvm::json::Object describeSite(const Site &site);
bool readSiteDescription(const llvm::json::Value &value, Site &site, llvm::json::Path path);

/// The whole site, with its edits.
llvm::json::Value toJSON(const Site &site);
bool fromJSON(const llvm::json::Value &value, Site &site, llvm::json::Path path);

} // namespace guimut
