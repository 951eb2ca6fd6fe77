#include "ui/figures/formula_painter.h"

#include "core/base/error.h"

#include <QMap>

namespace segscope {
namespace {

// All lengths are in units of the font size.
constexpr double axisHeight = 0.27;
constexpr double scriptScale = 0.68;

struct Box {
    QPainterPath outlines;
    double width = 0;
    bool takesLimits = false;

    double getAscent() const { return std::max(0.0, -outlines.boundingRect().top()); }
    double getDescent() const { return std::max(0.0, outlines.boundingRect().bottom()); }

    Box withScale(double scaleX, double scaleY) const
    {
        return {QTransform::fromScale(scaleX, scaleY).map(outlines), width * scaleX};
    }

    void addPart(const Box& part, double x, double y)
    {
        outlines.addPath(part.outlines.translated(x, y));
        width = std::max(width, x + part.width);
    }

    void append(const Box& part) { addPart(part, width, 0); }
};

Box makeGlyphBox(const QString& text, bool italic = false, double padding = 0)
{
    constexpr int designSize = 200;
    QFont font({QStringLiteral("Liberation Serif"), QStringLiteral("Times New Roman"), QStringLiteral("DejaVu Serif")});
    font.setPixelSize(designSize);
    font.setItalic(italic);
    Box box;
    box.outlines.addText(padding * designSize, 0, font, text);
    // An italic letter leans past its advance.
    box.width = std::max(QFontMetricsF(font).horizontalAdvance(text) + 2 * padding * designSize,
                         box.outlines.boundingRect().right());
    return box.withScale(1.0 / designSize, 1.0 / designSize);
}

Box makeSymbolBox(QChar character, bool inScript)
{
    if (character == '-')
        character = u'−';
    if (QStringLiteral("=<>≤≥≠≈∝→←∈|+−×·").contains(character))
        return makeGlyphBox(character, false, inScript ? 0.05 : 0.24);
    Box box = makeGlyphBox(character, character.isLower() || (character.isLetter() && character.unicode() < 128));
    box.width += character == ',' && !inScript ? 0.17 : 0;
    return box;
}

Box makeFractionBox(const Box& numerator, const Box& denominator)
{
    constexpr double rule = 0.045;
    constexpr double gap = 0.16;
    const double width = std::max(numerator.width, denominator.width) + 2 * gap;
    Box box{.width = width};
    box.outlines.addRect(gap / 2, -axisHeight - rule / 2, width - gap, rule);
    box.addPart(numerator, (width - numerator.width) / 2, -axisHeight - gap - std::max(0.15, numerator.getDescent()));
    box.addPart(denominator, (width - denominator.width) / 2,
                -axisHeight + gap + std::max(0.65, denominator.getAscent()));
    return box;
}

/// Centres `character` on the math axis, and scales it to a height of 2 × `halfHeight`.
Box makeStretchedBox(const QString& character, double halfHeight, double widening)
{
    const Box plain = makeGlyphBox(character);
    Box box = plain.withScale(widening, 2 * halfHeight / plain.outlines.boundingRect().height());
    box.outlines.translate(0, -axisHeight - box.outlines.boundingRect().center().y());
    return box;
}

Box makeBracketedBox(const Box& inside, QChar open, QChar close)
{
    const double halfHeight = std::max({0.46, inside.getAscent() - axisHeight, inside.getDescent() + axisHeight - 0.1});
    const double widening = halfHeight > 0.7 ? 1.4 : 1;
    Box box = makeStretchedBox(open, halfHeight, widening);
    box.append(inside);
    box.append(makeStretchedBox(close, halfHeight, widening));
    return box;
}

Box withScripts(const Box& base, const Box& lower, const Box& upper)
{
    if (!base.takesLimits) {
        Box box = base;
        box.addPart(lower, base.width, upper.width > 0 ? 0.28 : 0.2);
        box.addPart(upper, base.width + 0.03, -std::max(0.42, base.getAscent() - 0.35));
        box.width += lower.width + upper.width > 0 ? 0.04 : 0;
        return box;
    }
    Box box{.width = std::max({base.width, lower.width, upper.width}) + 0.3};
    box.addPart(base, (box.width - base.width) / 2, 0);
    box.addPart(lower, (box.width - lower.width) / 2, base.getDescent() + 0.1 + std::max(0.45, lower.getAscent()));
    box.addPart(upper, (box.width - upper.width) / 2, -base.getAscent() - 0.12 - upper.getDescent());
    return box;
}

class Parser {
public:
    explicit Parser(QString tex) : tex_(std::move(tex)) {}

    Box parseList(QChar close)
    {
        Box list;
        while (!accept(close) && position_ < tex_.size()) {
            const Box base = parseAtom();
            Box lower = parseScript('_');
            const Box upper = parseScript('^');
            list.append(withScripts(base, lower.width > 0 ? lower : parseScript('_'), upper));
        }
        return list;
    }

private:
    bool accept(QChar character)
    {
        while (position_ < tex_.size() && tex_[position_] == ' ')
            ++position_;
        const bool found = position_ < tex_.size() && tex_[position_] == character;
        position_ += found ? 1 : 0;
        return found;
    }

    Box parseScript(QChar mark)
    {
        if (!accept(mark))
            return {};
        ++scriptDepth_;
        const Box box = parseAtom();
        --scriptDepth_;
        return box.withScale(scriptScale, scriptScale);
    }

    Box parseAtom()
    {
        if (accept('{'))
            return parseList('}');
        if (accept('('))
            return makeBracketedBox(parseList(')'), '(', ')');
        if (accept('['))
            return makeBracketedBox(parseList(']'), '[', ']');
        if (accept('\\'))
            return parseCommand();
        return position_ < tex_.size() ? makeSymbolBox(tex_[position_++], scriptDepth_ > 0) : Box();
    }

    Box parseCommand()
    {
        const qsizetype start = position_++;
        while (position_ < tex_.size() && tex_[start].isLetter() && tex_[position_].isLetter())
            ++position_;
        const QString name = tex_.mid(start, position_ - start);

        static const QMap<QString, QChar> symbols{
            {"le", u'≤'},    {"ge", u'≥'},    {"ne", u'≠'},    {"approx", u'≈'}, {"propto", u'∝'}, {"to", u'→'},
            {"in", u'∈'},    {"mid", u'|'},   {"times", u'×'}, {"cdot", u'·'},   {"alpha", u'α'},  {"beta", u'β'},
            {"gamma", u'γ'}, {"theta", u'θ'}, {"sigma", u'σ'}, {"rho", u'ρ'},    {"ell", u'ℓ'},    {"prime", u'′'}};
        if (symbols.contains(name))
            return makeSymbolBox(symbols[name], scriptDepth_ > 0);
        if (name == "," || name == "quad")
            return {.width = name == "," ? 0.17 : 1};
        if (name == "Vert")
            return makeGlyphBox(QStringLiteral("‖"), false, 0.04);
        if (name == "frac") {
            const Box numerator = parseAtom();
            return makeFractionBox(numerator, parseAtom());
        }
        if (name == "sum" || name == "prod")
            return withLimits(makeStretchedBox(name == "sum" ? QStringLiteral("∑") : QStringLiteral("∏"), 0.62, 1.4));
        if (name == "min" || name == "max")
            return withLimits(makeGlyphBox(name));
        if (name == "exp" || name == "log")
            return makeGlyphBox(name, false, 0.12);
        if ((name == "text" || name == "mathrm") && accept('{')) {
            const QString text = tex_.mid(position_).section('}', 0, 0);
            position_ += text.size() + 1;
            return makeGlyphBox(text);
        }
        throw Error(Text::tr("The formula uses \\%1, which cannot be typeset.").arg(name.toStdString()));
    }

    static Box withLimits(Box box)
    {
        box.takesLimits = true;
        return box;
    }

    QString tex_;
    qsizetype position_ = 0;
    int scriptDepth_ = 0;
};

}  // namespace

QPainterPath typesetFormula(const QString& tex)
{
    QPainterPath outlines = Parser(tex).parseList(QChar::Null).outlines;
    outlines.setFillRule(Qt::WindingFill);
    return outlines;
}

QSizeF measureFormula(const QPainterPath& outlines, const QFont& font)
{
    return outlines.boundingRect().size() * QFontMetricsF(font).height() * 1.15 + QSizeF(2, 8);
}

void paintFormula(QPainter& painter, const QRectF& area, const QPainterPath& outlines, const QPalette& palette,
                  Qt::Alignment alignment)
{
    if (outlines.isEmpty())
        return;
    const QRectF bounds = outlines.boundingRect();
    const double width = std::min(area.width(), measureFormula(outlines, painter.font()).width());
    const double scale = (width - 2) / bounds.width();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(alignment.testFlag(Qt::AlignLeft) ? area.left() + width / 2 : area.center().x(),
                      area.center().y());
    painter.scale(scale, scale);
    painter.fillPath(outlines.translated(-bounds.center()), palette.windowText());
    painter.restore();
}

}  // namespace segscope
