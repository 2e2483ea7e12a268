#include "Report/Page/Page.h"

#include "Report/Page/PageData.h"
#include "Support/Installation.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Base64.h"

namespace guimut {

static constexpr const char *pictureFolderName = "report-pictures";

/// JSON can spell any character as an escape, so nothing in it can end its element.
static void appendDataBlock(std::string &page, llvm::StringRef id,
                            llvm::ArrayRef<std::string> lines) {
  page += "<script type=\"text/plain\" id=\"" + id.str() + "\">";
  for (const std::string &line : lines) {
    llvm::ListSeparator bracket("\\u003c");
    for (const llvm::StringRef piece : llvm::split(line, '<'))
      (page += llvm::StringRef(bracket)) += piece;
    page += '\n';
  }
  page += "</script>\n";
}

/// A JSON object with the address of each picture.
static llvm::Expected<std::string> placePictures(const std::set<std::string> &names,
                                                 const fs::path &from, const fs::path &output,
                                                 PageOptions::Pictures place) {
  using enum PageOptions::Pictures;
  constexpr uintmax_t mostInlineBytes = 16 << 20;
  std::error_code problem;
  uintmax_t bytes = 0;
  for (const std::string &name : names)
    bytes += fs::file_size(from / name, problem);
  const bool isInline = place == Auto ? bytes <= mostInlineBytes : place == Inline;
  fs::remove_all(output / pictureFolderName, problem);

  std::vector<std::string> members;
  for (const std::string &name : names) {
    llvm::Expected<std::string> png = readFile(from / name);
    if (!png)
      return png.takeError();
    const std::string address = isInline ? "data:image/png;base64," + llvm::encodeBase64(*png)
                                         : pictureFolderName + ("/" + name);
    if (!isInline)
      if (llvm::Error failure = writeFile(output / address, *png))
        return failure;
    members.push_back('"' + name + "\":\"" + address + '"');
  }
  return "{" + llvm::join(members, ",") + "}";
}

llvm::Expected<fs::path> writePage(const Results &results, const Records &records,
                                   const fs::path &output, const PageOptions &options) {
  const fs::path assets = shareFolder() / "lib/Report/Page/Assets";
  llvm::Expected<std::string> frame = readFile(assets / "page.html");
  if (!frame)
    return frame.takeError();
  const PageData data = gatherPageData(results, records, options.mostIllustrated);
  llvm::Expected<std::string> pictures =
      placePictures(data.pictures, records.pictures, output, options.pictures);
  if (!pictures)
    return pictures.takeError();

  std::string page;
  for (llvm::StringRef line : llvm::split(llvm::StringRef(*frame).rtrim(), '\n')) {
    const bool isScript = line.consume_front("<script src=\"");
    if (isScript || line.consume_front("<link rel=\"stylesheet\" href=\"")) {
      llvm::Expected<std::string> asset = readFile(assets / line.split('"').first.str());
      if (!asset)
        return asset.takeError();
      page +=
          isScript ? "<script>\n" + *asset + "</script>\n" : "<style>\n" + *asset + "</style>\n";
    } else if (line == "<!-- data -->") {
      appendDataBlock(page, "summary", data.summary);
      appendDataBlock(page, "details", data.details);
      appendDataBlock(page, "sources", data.sources);
      appendDataBlock(page, "pictures", *pictures);
    } else {
      (page += line) += '\n';
    }
  }
  const fs::path file = output / "report.html";
  if (llvm::Error failure = writeFile(file, page))
    return failure;
  return file;
}

} // namespace guimut
