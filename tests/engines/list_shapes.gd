# Writes the convex shapes of the imported model.glb to shapes.json: the nodes above each, and its points in the scene.
extends SceneTree


func list_shapes(node: Node, above: Array, place: Transform) -> Array:
	var shapes := []
	if node is Spatial:
		place = place * node.transform
	if node is CollisionShape and node.shape is ConvexPolygonShape and node.get_parent() is StaticBody:
		var points := []
		for point in place.xform(node.shape.points):
			points.append([point.x, point.y, point.z])
		shapes.append({"above": above, "points": points})
	for child in node.get_children():
		shapes += list_shapes(child, above + [node.name], place)
	return shapes


func _init() -> void:
	var scene: Node = load("res://model.glb").instance()
	var file := File.new()
	if file.open("res://shapes.json", File.WRITE) == OK:
		file.store_string(JSON.print(list_shapes(scene, [], Transform())))
		file.close()
	scene.free()
	quit()
