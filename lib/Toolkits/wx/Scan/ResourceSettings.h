#pragma once

#include "Scan/Ast/SettingValues.h"

namespace guimut::wx {

/// What an XRC resource sets on one of its windows, menus, menu items or tools.
std::vector<MarkupSetting> settingsOf(pugi::xml_node object);

} // namespace guimut::wx
