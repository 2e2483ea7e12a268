#include "CampaignOptions.h"
#include "NamedMutants.h"

#include "Support/Error.h"

namespace guimut {

void addCampaignOptions(Command &command, CampaignOptions &options) {
  command.flag("-q,--quiet", options.quiet, "Print only warnings and the figures");
  addScanOptions(command, options.scan);
  for (const SettingKey &key : settingKeys()) {
    if (!key.isCampaignFlag())
      continue;
    command.group(key.flag.group);
    const std::string flag = std::string("--") + key.name;
    if (key.shape == SettingKey::Switch)
      command.flag(flag, options.switches[key.name], key.flag.help);
    else
      command.option(flag, key.flag.valueName, options.values[key.name], key.flag.help);
    if (key.shape == SettingKey::Single)
      command.showAsSingle(flag);
    if (key.flag.helpOfNegation)
      command.flag(std::string("--no-") + key.name, options.negations[key.name],
                   key.flag.helpOfNegation);
  }
  command.takeSeveral("--only");
}

llvm::Expected<Project> openCampaignProject(CampaignOptions options,
                                            const std::vector<std::string> &flags) {
  separateIds(options.values.at("only"), options.scan.paths);
  llvm::Expected<Project> project = openProject(options.scan, flags);
  if (!project)
    return project.takeError();
  // A flag for one source of tests wins over the file's other source too.
  if (!options.values.at("test").empty() || !options.values.at("explore").empty())
    project->settings.test = project->settings.explore = "";
  if (!options.values.at("test").empty())
    project->settings.suite.clear();
  for (const SettingKey &key : settingKeys()) {
    if (!key.isCampaignFlag())
      continue;
    const bool isSwitch = key.shape == SettingKey::Switch;
    std::vector<std::string> values =
        isSwitch ? std::vector<std::string>(options.switches.at(key.name) ? 1 : 0, "true")
                 : options.values.at(key.name);
    if (key.flag.helpOfNegation && options.negations.at(key.name)) {
      if (!values.empty())
        return makeError(llvm::Twine("--") + key.name + " cannot go with --no-" + key.name);
      values = {"false"};
    }
    if (!values.empty())
      if (llvm::Error problem = storeFlag(project->settings, key.name, values))
        return problem;
  }
  // In the file these are relative to the root, and on the command line to the current folder.
  if (!options.values.at("allow-write").empty())
    for (std::string &folder : project->settings.allowWrite)
      folder = realPath(folder);
  if (llvm::Error problem = resolveNamed(*project))
    return problem;
  return project;
}

} // namespace guimut
