#include "ui/shell/import/import_preview.h"

#include "core/image/labels.h"
#include "core/image/resample.h"
#include "core/project/loading.h"
#include "ui/figures/raster/layers.h"
#include "ui/widgets/strings.h"

#include <QCoreApplication>

namespace segscope {
namespace {

class Previewer {
    Q_DECLARE_TR_FUNCTIONS(Previewer)

public:
    Previewer(QSize thumbnailSize, double pixelRatio) : thumbnailSize_(thumbnailSize), pixelRatio_(pixelRatio) {}

    FilePreview previewFile(Role role, const Source& source, const SceneImage& image) const
    {
        FilePreview file;
        try {
            if (role == Role::Image || role == Role::RightView)
                previewImage({source.path, addImageOptions(source.options, role == Role::Image ? SceneImage() : image)},
                             file);
            else if (role == Role::Disparity)
                previewDisparity(source, image, file);
            else if (const auto kind = getScoreKind(getInputKind(role)))
                previewScores(source, *kind, image, file);
            else if (role != Role::Unused)
                previewLabels(source, role, image, file);
        } catch (const AmbiguityError& ambiguity) {
            file = {.metadata = ambiguity.metadata,
                    .error = tr("The layout of this file is ambiguous. Choose an option below."),
                    .isAmbiguous = true};
        } catch (const std::exception& failure) {
            file.error = toQString(describeException(failure))
                             .replace(toQString(source.path), toQString(source.path.filename()));
        }
        file.name = toQString(source.path.filename());
        return file;
    }

private:
    template <class T>
    static void storeMetadata(const ReadResult<T>& result, const QString& summary, FilePreview& file)
    {
        file.metadata = result.metadata;
        file.details << toQString(result.metadata.description) + summary;
        for (const Text& warning : result.warnings)
            file.details << toQString(warning);
    }

    void renderPreview(const SceneImage& image, Size size, std::shared_ptr<const Layer> layer, FilePreview& file) const
    {
        const auto background =
            image.pixels ? image.pixels : std::make_shared<Image>(limitSize(size, 1 << 16), 1, 128.F);
        file.thumbnail = renderThumbnail(background, {std::move(layer)}, thumbnailSize_, pixelRatio_);
    }

    void previewImage(const Source& source, FilePreview& file) const
    {
        auto result = readImage(source.path, source.options);
        storeMetadata(result, ".", file);
        renderPreview({.pixels = std::make_shared<Image>(std::move(result.value))}, {}, nullptr, file);
    }

    void previewDisparity(const Source& source, const SceneImage& image, FilePreview& file) const
    {
        auto result = readScores(source.path, ScoreKind::Logits, addImageOptions(source.options, image));
        storeMetadata(result, ".", file);
        float maxDisparity = 1;
        for (const float value : result.value.values())
            maxDisparity = isKnownDisparity(value) ? std::max(maxDisparity, value) : maxDisparity;
        const Size size = result.value.size();
        renderPreview(
            image, size,
            makeHeatLayer(std::make_shared<Raster<float>>(std::move(result.value)), {ColorScale({0, maxDisparity})}),
            file);
    }

    void previewScores(const Source& source, ScoreKind kind, const SceneImage& image, FilePreview& file) const
    {
        const auto result = readScores(source.path, kind, addImageOptions(source.options, image));
        Raster<float> scores = resizeNearest(result.value, limitSize(result.value.size(), 1 << 16));
        const Size size = scores.size();
        storeMetadata(result, tr(": %1 classes.").arg(std::max(2, scores.channels())), file);
        if (scores.channels() == 1)
            renderPreview(image, size, makeHeatLayer(std::make_shared<Raster<float>>(std::move(scores))), file);
        else
            renderPreview(
                image, size,
                makeLabelLayer(std::make_shared<LabelMap>(kind == ScoreKind::Costs ? argmin(scores) : argmax(scores))),
                file);
    }

    void previewLabels(const Source& source, Role role, const SceneImage& image, FilePreview& file) const
    {
        auto result = readLabels(source.path, addImageOptions(source.options, image));
        const size_t mapCount = result.value.size();
        if (mapCount > 1 && (role == Role::Labels || role == Role::Strokes))
            throw AmbiguityError({}, result.metadata);
        const auto labels = std::make_shared<LabelMap>(std::move(result.value[0].labels));
        if (role == Role::Strokes)
            std::ranges::replace(labels->values(), 0, noLabel);
        const size_t labelCount = findDistinctLabels(*labels).size();
        storeMetadata(result,
                      mapCount > 1      ? tr(": %1 maps.").arg(mapCount)
                      : labelCount == 1 ? tr(": one label.")
                                        : tr(": %1 labels.").arg(labelCount),
                      file);
        renderPreview(image, labels->size(), makeLabelLayer(labels), file);
    }

    QSize thumbnailSize_;
    double pixelRatio_;
};

/// Returns an empty image on a read error, which the image's own row reports.
SceneImage tryLoadImage(const Scene& scene)
{
    try {
        std::vector<Text> warnings;
        return scene.image.pixels || scene.image.source.path.empty() ? scene.image
                                                                     : loadImage(scene.image.source, warnings);
    } catch (const Error&) {
        return {};
    }
}

}  // namespace

ImportPreview previewImports(const std::vector<Import>& imports, const Project& existing, QSize thumbnailSize,
                             double pixelRatio)
{
    const bool hasImages = std::ranges::contains(imports, Role::Image, &Import::role);
    ImportPreview preview{.assembly = assembleScenes(imports, getScenes(existing)),
                          .sceneIndex = hasImages ? 0 : existing.sceneIndex,
                          .hasImage = hasImages || existing.scene.image.pixels};
    const std::vector<Scene>& scenes = preview.assembly.scenes;
    std::map<std::filesystem::path, int> sceneIndexByFile;
    for (int sceneIndex = 0; sceneIndex < std::ssize(scenes); ++sceneIndex) {
        const Paths paths = getSourcePaths(scenes[sceneIndex]);
        for (const std::filesystem::path& path : paths)
            sceneIndexByFile.emplace(path, sceneIndex);
        if (hasImages && paths.size() > getSourcePaths(scenes[preview.sceneIndex]).size())
            preview.sceneIndex = sceneIndex;
    }

    const Previewer previewer(thumbnailSize, pixelRatio);
    const SceneImage displayedImage = tryLoadImage(scenes[preview.sceneIndex]);
    const Paths displayedPaths = getSourcePaths(scenes[preview.sceneIndex]);
    for (const Import& import : imports) {
        const auto isPaired = [&](const std::filesystem::path& file) { return sceneIndexByFile.contains(file); };
        const auto displayedFile = std::ranges::find_first_of(import.files, displayedPaths);
        const auto paired = std::ranges::find_if(import.files, isPaired);
        if (displayedFile != import.files.end())
            preview.files.push_back(
                previewer.previewFile(import.role, {*displayedFile, import.source.options}, displayedImage));
        else if (paired != import.files.end())
            preview.files.push_back(previewer.previewFile(import.role, {*paired, import.source.options},
                                                          tryLoadImage(scenes[sceneIndexByFile[*paired]])));
        else
            preview.files.push_back(previewer.previewFile(import.role, {import.files[0], import.source.options}, {}));
    }
    return preview;
}

}  // namespace segscope
