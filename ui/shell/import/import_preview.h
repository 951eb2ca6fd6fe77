#pragma once

#include "core/project/importing.h"

#include <QImage>

namespace segscope {

/// The result of reading one file of an import.
struct FilePreview {
    QImage thumbnail;
    FileMetadata metadata;
    QStringList details;
    QString error;  ///< Empty if the file is readable with the current options
    bool isAmbiguous = false;
    QString name;
};

struct ImportPreview {
    std::vector<FilePreview> files;  ///< One for each import
    AssembledScenes assembly;
    int sceneIndex = 0;  ///< The first scene with the most files
    bool hasImage = false;
};

/// Reads one file of each of `imports`, from one scene if possible. `existing` is the project to be extended.
ImportPreview previewImports(const std::vector<Import>& imports, const Project& existing, QSize thumbnailSize,
                             double pixelRatio);

}  // namespace segscope
