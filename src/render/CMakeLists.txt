gloam_module(render
    SOURCES camera.cpp frame.cpp lamp.cpp renderer.cpp settings.cpp
            bake/baked_chunks.cpp bake/baked_light.cpp bake/baker.cpp bake/layout.cpp bake/point_tracer.cpp
            bake/zone_job.cpp bake/zone_light.cpp
            blended/blended.cpp blended/pieces.cpp
            blocks/block_renderer.cpp blocks/chunk_meshes.cpp blocks/materials.cpp blocks/quad_pool.cpp
            culling/clusters.cpp culling/depth_pyramid.cpp culling/quad_culler.cpp culling/visible_set.cpp
            lamps/cookies.cpp lamps/lamp_clusters.cpp lamps/lamp_maps.cpp lamps/lamp_record.cpp
            lamps/lamps.cpp lamps/solid_cache.cpp
            lighting/lighting.cpp models/models.cpp overlay/overlay.cpp post/post.cpp
            shadow/cascades.cpp shadow/distance_field.cpp shadow/shadow_map.cpp
            sky/atmosphere.cpp sky/daylight.cpp sky/sky.cpp sky/sky_box.cpp sky/sky_fit.cpp
            trace/denoise.cpp trace/empty_cubes.cpp trace/light_tree.cpp trace/model_tree.cpp trace/patches.cpp
            trace/photo.cpp trace/scene.cpp trace/trace_node.cpp trace/tracer.cpp
    USES gpu assets)

gloam_shaders(gloam_render render_shaders
    bake/bake.comp
    blended/blended.vert blended/blended.frag
    blocks/block.vert blocks/caster.vert blocks/caster.frag blocks/depth.frag blocks/overdraw.frag blocks/surface.frag
    culling/depth_pyramid.comp culling/emit.comp culling/scan.comp culling/test.comp
    lamps/clusters.comp lamps/copy_depth.frag lamps/screen.vert lamps/volume.vert lamps/volume.frag
    lighting/ambience.comp lighting/blur.comp lighting/lighting.comp
    models/model.vert models/model.frag models/model_caster.vert
    overlay/outline.vert overlay/outline.frag overlay/sprite.vert overlay/sprite.frag
    post/bloom.comp post/fxaa.comp post/meter.comp post/resolve.comp post/temporal.comp
    shadow/moments.comp shadow/tint.vert shadow/tint.frag
    trace/denoise.comp trace/photo.comp)
