<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.segscope.segscope</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>segscope</name>
  <summary>Segment images, see how sure the result is, and compare scores</summary>
  <description>
    <p>
      Refine class scores, rough labels or a few strokes with a dense conditional random field, graph cuts or the fast
      bilateral solver, and watch the result follow each slider. Sample segmentations to see how far an outline can be
      trusted, and rank results against one or many truths to find out why metrics disagree.
    </p>
  </description>
  <launchable type="desktop-id">segscope.desktop</launchable>
  <provides>
    <binary>segscope</binary>
    <binary>segscope-cli</binary>
    <mediatype>application/x-segscope-project</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
