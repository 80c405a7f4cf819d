gloam_module(render
    SOURCES camera.cpp renderer.cpp settings.cpp
            blocks/block_renderer.cpp blocks/chunk_meshes.cpp blocks/materials.cpp blocks/quad_pool.cpp
            culling/clusters.cpp culling/depth_pyramid.cpp culling/quad_culler.cpp culling/visible_set.cpp
            lighting/lighting.cpp models/models.cpp overlay/overlay.cpp post/resolve.cpp shadow/cascades.cpp
            sky/daylight.cpp sky/sky.cpp
    USES gpu assets)

gloam_shaders(gloam_render render_shaders
    blocks/block.vert blocks/blended.frag blocks/caster.vert blocks/caster.frag blocks/depth.frag
    blocks/overdraw.frag blocks/surface.frag
    culling/depth_pyramid.comp culling/emit.comp culling/scan.comp culling/test.comp
    lighting/lighting.comp
    models/model.vert models/model.frag models/model_caster.vert
    overlay/outline.vert overlay/outline.frag overlay/sprite.vert overlay/sprite.frag
    post/resolve.comp)
