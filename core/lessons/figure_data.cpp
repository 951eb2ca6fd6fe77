#include "core/lessons/figure_data.h"

#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/io/csv.h"

#include <algorithm>

namespace segscope {
namespace {

struct CsvRowWriter {
    void addRow(const std::string& series, CsvCell x, CsvCell y, CsvCell value)
    {
        rows.push_back({figure, series, std::move(x), std::move(y), std::move(value)});
    }

    template <class T>
    void addPixels(const char* series, const std::shared_ptr<const Raster<T>>& raster)
    {
        for (int y = 0; raster && y < raster->height(); ++y)
            for (int x = 0; x < raster->width(); ++x)
                addRow(series, double(x), double(y), double(raster->at(x, y)));
    }

    void operator()(const ImageFigure& imageFigure)
    {
        addPixels("label", imageFigure.labels);
        addPixels("boundary", imageFigure.boundaries);
        addPixels("heat", imageFigure.heat);
    }

    void operator()(const DiagramFigure& diagram) { (*this)(diagram.data); }

    void operator()(const PlotFigure& plot)
    {
        for (const PlotSeries& series : plot.series) {
            const bool marksSetting =
                series.style == PlotSeries::Style::Guide || series.style == PlotSeries::Style::Points;
            for (const Point point : series.points)
                addRow(!series.name.empty() ? series.name.str()
                       : marksSetting       ? "current"
                                            : plot.y.title.str(),
                       point.x, "", point.y);
        }
    }

    void operator()(const TextTable& table)
    {
        const auto cells = table.getTexts();
        for (size_t row = 1; row < cells.size(); ++row) {
            for (size_t column = 1; column < cells[row].size(); ++column) {
                const auto number = parseNumber(cells[row][column]);
                addRow("", cells[0][column], cells[row][0], number ? CsvCell(*number) : CsvCell(cells[row][column]));
            }
        }
    }

    void operator()(const LineupFigure& lineup)
    {
        for (double rank = 0; const LineupFigure::Entry& entry : lineup.entries)
            addRow("place", entry.name, "", ++rank);
    }

    void operator()(const ScoreTable& table)
    {
        for (const ScoreTable::Row& row : table.rows)
            for (size_t metric = 0; metric < table.metrics.size(); ++metric)
                addRow(table.metrics[metric]->key, row.name, "", row.scores[metric].value);
    }

    std::string figure;
    std::vector<CsvRow> rows{{"figure", "series", "x", "y", "value"}};
};

}  // namespace

const Subfigure& findFigure(const LessonView& view, std::string_view key)
{
    if (const auto found = std::ranges::find(view.figures, key, &Subfigure::key); found != view.figures.end())
        return *found;
    const std::string keys = joinStrings(view.figures | std::views::transform(&Subfigure::key));
    throw Error(Text::tr("--figure must be one of %2; got “%1”.").arg(std::string(key), keys));
}

void writeLessonData(const std::filesystem::path& path, const LessonView& view, std::string_view key)
{
    CsvRowWriter writer;
    for (const Subfigure& figure : key.empty() ? std::span(view.figures) : std::span(&findFigure(view, key), 1)) {
        writer.figure = figure.key;
        std::visit(writer, figure.content);
    }
    writeCsv(path, writer.rows);
}

}  // namespace segscope
